package review

import (
	"encoding/binary"
	"hash/crc32"
	"iter"
	"math"
	"slices"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/internal/checksum"
	"rookery/core/record"
	"rookery/core/search"
)

// Summary is what lists and statistics need of a finished review. It is a hundred times quicker to read.
type Summary struct {
	// First is the side that made the first move.
	First board.Color
	// Chances has White's chance in each position, the start included.
	Chances []search.WinChance
	// Faults has the bad moves of both sides, in the order played.
	Faults []Fault
	// Supplied is set if it is made from a game's own evaluations, which give no reasons.
	Supplied bool

	accuracy [2]Accuracy
	line     uint32 // the checksum of the moves
}

// Fault is one bad move.
type Fault struct {
	// Ply is where the move led, as in MoveReview.
	Ply  record.Ply
	Mark Mark
	// Kind is empty in a Supplied summary, and for a supplied mark that the engine could not confirm.
	Kind explain.Kind
}

// Summary sums up a finished review.
func (r *Review) Summary() *Summary { return r.SummaryOf(r.Moves()) }

// SummaryOf is Summary for one who has the review's Moves already.
func (r *Review) SummaryOf(moves []MoveReview) *Summary {
	s := &Summary{First: r.Game.Position(0).Turn(), line: lineChecksum(slices.Values(search.GameOf(r.Game).Moves))}
	for ply := range r.Game.Len() + 1 {
		chance, _ := r.WinChance(ply, board.White)
		s.Chances = append(s.Chances, chance)
	}
	for _, move := range moves {
		if move.Mark.IsBad() {
			s.Faults = append(s.Faults, Fault{move.Ply, move.Mark, move.Reason.Kind})
		}
	}
	s.rate()
	return s
}

// SuppliedSummary sums up the evaluations that came with a game. It returns nil if it has none.
func SuppliedSummary(tree *record.Tree) *Summary {
	scores, supplied := SuppliedScores(tree)
	if !supplied {
		return nil
	}
	s := &Summary{First: tree.Position(record.Root).Turn(), Supplied: true, line: lineChecksum(tree.MainMoves()), Chances: make([]search.WinChance, len(scores))}
	for at, score := range scores {
		s.Chances[at] = WinChanceOf(score, board.White)
		ply := record.Ply(at)
		if ply == 0 {
			continue
		}
		wins := at == len(scores)-1 && score == scoreOf(record.Outcome{Winner: record.WinFor(s.Mover(ply))})
		if mark := MarkOf(scores[at-1], score, s.Mover(ply)); mark.IsBad() && !wins {
			s.Faults = append(s.Faults, Fault{Ply: ply, Mark: mark})
		}
	}
	s.rate()
	return s
}

func (s *Summary) rate() {
	for _, side := range []board.Color{board.White, board.Black} {
		s.accuracy[side], _ = s.AccuracyBetween(side, 0, s.Plies()) // Accuracy tells a side that made no move.
	}
}

// AccuracyBetween rates the play from one position to a later one as if it were a game. It reports false if the side made no move there.
func (s *Summary) AccuracyBetween(side board.Color, from, to record.Ply) (Accuracy, bool) {
	chances := make([]search.WinChance, 0, to-from+1)
	for ply := from; ply <= to; ply++ {
		chances = append(chances, s.Chance(ply, side))
	}
	if s.Mover(from+1) == side {
		return gameAccuracy(chances, 0)
	}
	return gameAccuracy(chances, 1)
}

// Plies counts the moves of both sides.
func (s *Summary) Plies() record.Ply { return record.Ply(len(s.Chances) - 1) }

// Mover returns the side whose move led to a ply.
func (s *Summary) Mover(ply record.Ply) board.Color {
	if ply%2 == 1 {
		return s.First
	}
	return s.First.Other()
}

// Chance returns a side's chance after a ply.
func (s *Summary) Chance(ply record.Ply, side board.Color) search.WinChance {
	if side == board.White {
		return s.Chances[ply]
	}
	return 100 - s.Chances[ply]
}

// Accuracy returns a side's accuracy, and false if it made no move.
func (s *Summary) Accuracy(side board.Color) (Accuracy, bool) {
	return s.accuracy[side], s.Plies() > 1 || s.Plies() == 1 && side == s.First
}

// Drop returns what the move that led to a ply cost its mover.
func (s *Summary) Drop(ply record.Ply) search.WinChance {
	return max(0, s.Chance(ply-1, s.Mover(ply))-s.Chance(ply, s.Mover(ply)))
}

// MoveAccuracy returns the accuracy of the move that led to a ply.
func (s *Summary) MoveAccuracy(ply record.Ply) Accuracy { return moveAccuracy(s.Drop(ply)) }

// Covers reports whether it is of a tree's main line, which may have been corrected or played on since.
func (s *Summary) Covers(tree *record.Tree) bool { return s.line == lineChecksum(tree.MainMoves()) }

func lineChecksum(moves iter.Seq[board.Move]) uint32 {
	const usualLength = 256
	data := make([]byte, 0, usualLength)
	for move := range moves {
		data = binary.LittleEndian.AppendUint16(data, uint16(move))
	}
	return crc32.ChecksumIEEE(data)
}

// summaryVersion must rise whenever the same review would get other marks or reasons. Cached summaries are then made again.
const summaryVersion = 2

// perPoint is how finely chances and accuracy are cached.
const perPoint = 1000

// Encode returns the form in which a summary is cached.
func (s *Summary) Encode() []byte {
	var e encoder
	for _, number := range []int{summaryVersion, int(s.First), int(s.line), len(s.Chances), len(s.Faults)} {
		e.number(number)
	}
	for _, accuracy := range s.accuracy {
		e.number(int(math.Round(float64(accuracy) * perPoint)))
	}
	for _, chance := range s.Chances {
		e.number(int(math.Round(float64(chance) * perPoint)))
	}
	for _, fault := range s.Faults {
		e.number(int(fault.Ply))
		e.number(int(fault.Mark))
		e.text(string(fault.Kind))
	}
	return checksum.Seal(e.data)
}

// DecodeSummary returns nil for data that is damaged or out of date.
func DecodeSummary(data []byte) *Summary {
	content, _ := checksum.Unseal(data) // Damage gives no content, which fails below.
	d := decoder{rest: content}
	d.number(summaryVersion, summaryVersion)
	s := &Summary{First: board.Color(d.number(0, 1)), line: uint32(d.anyNumber())}
	s.Chances, s.Faults = make([]search.WinChance, d.number(1, len(content))), make([]Fault, d.number(0, len(content)))
	for side := range s.accuracy {
		s.accuracy[side] = Accuracy(d.number(0, 100*perPoint)) / perPoint
	}
	for ply := range s.Chances {
		s.Chances[ply] = search.WinChance(d.number(0, 100*perPoint)) / perPoint
	}
	for i := range s.Faults {
		s.Faults[i] = Fault{record.Ply(d.number(1, int(s.Plies()))), Mark(d.number(int(Inaccuracy), int(Blunder))), explain.Kind(d.text())}
	}
	if d.failed {
		return nil
	}
	return s
}
