package review

import (
	"slices"

	"rookery/core/board"
	"rookery/core/opening"
	"rookery/core/record"
	"rookery/core/search"
)

// Mark is the praise or blame that a move has earned.
type Mark uint8

// The marks, the faults last and from the least.
const (
	Unmarked Mark = iota
	Book
	Best
	OnlyMove
	Sacrifice
	Inaccuracy
	Mistake
	Blunder
)

// IsFault reports whether the mark blames the move.
func (m Mark) IsFault() bool { return m >= Inaccuracy }

// Verdict is what a review says of one move.
type Verdict struct {
	record.Entry
	// Ply is where the move led, so the first move's is 1.
	Ply  record.Ply
	Mark Mark
	// Drop is what the move cost the mover.
	Drop Chance
	// Best is the best play in the position before the move.
	Best search.Line
	// Reason is set for a fault, and for an unmarked move that misses or allows
	// a quick end to a game that is as good as decided.
	Reason Reason
}

// HasReason reports whether something is said against the move, marked or not.
func (v Verdict) HasReason() bool { return v.Mark.IsFault() || v.Reason.Kind != "" }

// Verdicts judges each move in order. A move is unmarked until it has been
// searched, and is blamed only once a deeper search has confirmed it.
func (r *Review) Verdicts() []Verdict {
	known := opening.Length(r.Game.Position(0), slices.Values(search.GameOf(r.Game).Moves))
	verdicts := make([]Verdict, r.Game.Len())
	for at, entry := range r.Game.Entries() {
		ply := record.Ply(at)
		v := Verdict{Entry: entry, Ply: ply + 1, Mark: r.mark(ply, known), Drop: max(0, r.drop(ply)), Best: r.Findings[ply].Best}
		switch before, after := r.Findings[ply], r.Findings[ply+1]; {
		case v.Mark.IsFault():
			v.Reason = Explain(r.Game.UpTo(ply), entry.Move, v.Best, after.Best)
		case v.Drop < InaccuracyDrop && before.Stage != Unsearched && after.Stage != Unsearched:
			v.Reason = explainEnding(r.Game.UpTo(ply), entry.Move, v.Best, after.Best)
			if v.HasReason() {
				v.Mark = Unmarked
			}
		}
		verdicts[at] = v
	}
	return verdicts
}

// The bounds of praise.
const (
	// nearlyBest is the most that a sound sacrifice may cost.
	nearlyBest Chance = 2
	// playable is the least that a move must keep to be called good.
	playable Chance = 40
	// won is a chance with which almost anything may be given away.
	won Chance = 95
)

func (r *Review) mark(ply, known record.Ply) Mark {
	before, after := r.Findings[ply], r.Findings[ply+1]
	position, drop, best := r.Game.Position(ply), r.drop(ply), r.playedBest(ply)
	kept := ChanceOf(after.Best.Score, position.Turn())
	blame := r.markByScores(ply)
	switch {
	case before.Stage == Unsearched || after.Stage == Unsearched:
		return Unmarked
	case blame.IsFault() && before.Stage == Confirmed && after.Stage == Confirmed:
		return blame
	case blame.IsFault() || drop >= InaccuracyDrop:
		return Unmarked
	case ply < known:
		return Book
	case isForced(position):
		return Unmarked
	case r.offersMaterial(ply) && before.Rival != nil && ChanceOf(*before.Rival, position.Turn()) < min(won, kept+nearlyBest):
		return Sacrifice
	case best && before.Rival != nil && r.mayBeOnlyMove(ply) && kept-ChanceOf(*before.Rival, position.Turn()) >= blunderDrop:
		return OnlyMove
	case best:
		return Best
	default:
		return Unmarked
	}
}

func isForced(position *board.Position) bool { return len(position.AppendMoves(nil)) == 1 }

// holdsUp reports whether the move after a ply is about the best, in a game that is not lost.
func (r *Review) holdsUp(ply record.Ply) bool {
	position := r.Game.Position(ply)
	kept, known := r.Chance(ply+1, position.Turn())
	costsLittle := r.drop(ply) <= nearlyBest || r.playedBest(ply) && r.drop(ply) < InaccuracyDrop
	return known && kept >= playable && costsLittle && !isForced(position)
}

func (r *Review) offersMaterial(ply record.Ply) bool {
	return r.holdsUp(ply) && isSacrifice(r.Game.Position(ply), moveAt(r.Game, ply), r.Findings[ply+1].Best.Moves)
}

func (r *Review) mayBeOnlyMove(ply record.Ply) bool {
	last, _ := r.Game.Entry(ply)
	return r.playedBest(ply) && r.holdsUp(ply) && !isObvious(r.Game.Position(ply), last, moveAt(r.Game, ply))
}
