package review

import (
	"reflect"
	"slices"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/opening"
	"rookery/core/record"
	"rookery/core/search"
)

// MoveReview is what a review says of one move.
type MoveReview struct {
	record.Entry
	// Ply is where the move led, so the first move's is 1.
	Ply  record.Ply
	Mark Mark
	// Drop is what the move cost the mover.
	Drop search.WinChance
	// Best is the best play in the position before the move, or for a bad move one as good that is easier to find. With supplied scores it has
	// moves only if there is a reason.
	Best search.Line
	// Reason is set for a bad move, and for an unmarked move that misses or allows a quick
	// end to a game that is as good as decided. A bad move by supplied scores has
	// none until the engine finds it bad too.
	Reason explain.Reason
	// Fit is set for a bad move, and for a good one that is not obvious.
	Fit Fit
	// Unconfirmed is set if the engine has searched such a move in full, and does not find it bad.
	Unconfirmed bool
}

// HasReason reports whether the review says what is wrong with the move, with or without a mark.
func (m MoveReview) HasReason() bool { return m.Reason.Kind != "" }

// CanBePractised reports whether the move is a bad one for which a better one is known.
func (m MoveReview) CanBePractised() bool { return m.Mark.IsBad() && m.HasReason() }

// Moves judges each move in order. A move is unmarked until it has been
// searched, and is marked as bad only once a deeper search has confirmed it.
func (r *Review) Moves() []MoveReview { return r.MovesSince(nil, nil) }

// MovesSince is Moves for a review that has grown from an earlier one of the same moves, which may be
// nil. It keeps the earlier reasons where nothing new has been found, since those take the time.
func (r *Review) MovesSince(earlier *Review, known []MoveReview) []MoveReview {
	judge := r.judge()
	related := earlier != nil && earlier.Rating == r.Rating && slices.Equal(earlier.Supplied, r.Supplied) && earlier.Game.SameMoves(r.Game)
	moves := make([]MoveReview, r.Game.Len())
	for at, entry := range r.Game.Entries() {
		if related && known[at].Mark.IsBad() && reflect.DeepEqual(earlier.Evaluations[at:at+2], r.Evaluations[at:at+2]) {
			moves[at] = known[at]
			continue
		}
		moves[at] = judge(entry, record.Ply(at))
		// A mate that cannot be stopped is named once.
		if m := &moves[at]; m.Reason.Kind == explain.FacesMate && slices.ContainsFunc(moves[max(0, at-4):at], m.sharesIdea) {
			m.Reason = explain.Reason{}
		}
	}
	return moves
}

// Move judges only the move that led to a ply.
func (r *Review) Move(ply record.Ply) MoveReview {
	entry, _ := r.Game.Entry(ply)
	return r.judge()(entry, ply-1)
}

// judge returns what judges the move after a ply.
func (r *Review) judge() func(record.Entry, record.Ply) MoveReview {
	if r.Supplied != nil {
		return r.suppliedMove
	}
	bookPlies := opening.Length(r.Game.Position(0), slices.Values(search.GameOf(r.Game).Moves))
	return func(entry record.Entry, ply record.Ply) MoveReview { return r.ownMove(entry, ply, bookPlies) }
}

func (m MoveReview) sharesIdea(other MoveReview) bool {
	return other.Mover == m.Mover && other.Reason.Idea == m.Reason.Idea
}

// ownMove judges the move after a ply by the engine's scores.
func (r *Review) ownMove(entry record.Entry, ply, bookPlies record.Ply) MoveReview {
	before, after := r.Evaluations[ply], r.Evaluations[ply+1]
	m := MoveReview{Entry: entry, Ply: ply + 1, Mark: r.mark(ply, bookPlies), Drop: max(0, r.drop(ply)), Best: before.Best}
	switch {
	case m.Mark.IsBad():
		r.explain(&m, ply)
	case m.Drop < InaccuracyDrop && before.Stage != Unsearched && after.Stage != Unsearched:
		m.Reason = explain.Ending(r.Game.UpTo(ply), entry.Move, explain.Line{Line: m.Best}, explain.Line{Line: after.Best})
		if m.HasReason() {
			m.Mark = Unmarked
		}
		r.praise(&m, ply)
	}
	return m
}

// The thresholds for marking a move as good.
const (
	// nearlyBest is the most that a sound sacrifice may cost.
	nearlyBest search.WinChance = 2
	// playable is the least that a move must keep to be called good.
	playable search.WinChance = 40
	// winning is a win chance so high that giving up material is no real sacrifice.
	winning search.WinChance = 95
)

func (r *Review) mark(ply, bookPlies record.Ply) Mark {
	before, after := r.Evaluations[ply], r.Evaluations[ply+1]
	position, drop, best := r.Game.Position(ply), r.drop(ply), r.playedBest(ply)
	kept := WinChanceOf(after.Best.Score, position.Turn())
	byScores := r.markByScores(ply)
	switch {
	case before.Stage == Unsearched || after.Stage == Unsearched:
		return Unmarked
	case byScores.IsBad() && before.Stage == Confirmed && after.Stage == Confirmed:
		return byScores
	case byScores.IsBad() || drop >= InaccuracyDrop:
		return Unmarked
	case ply < bookPlies:
		return Book
	case isForced(position):
		return Unmarked
	case r.offersMaterial(ply) && before.SecondBest != nil && WinChanceOf(*before.SecondBest, position.Turn()) < min(winning, kept+nearlyBest):
		return Sacrifice
	case best && before.SecondBest != nil && r.mayBeOnlyMove(ply) && kept-WinChanceOf(*before.SecondBest, position.Turn()) >= BlunderDrop:
		return OnlyMove
	case best:
		return Best
	default:
		return Unmarked
	}
}

func isForced(position *board.Position) bool { return len(position.AppendMoves(nil)) == 1 }

// isSound reports whether the move after a ply is about the best, in a game that is not lost.
func (r *Review) isSound(ply record.Ply) bool {
	position := r.Game.Position(ply)
	kept, known := r.WinChance(ply+1, position.Turn())
	costsLittle := r.drop(ply) <= nearlyBest || r.playedBest(ply) && r.drop(ply) < InaccuracyDrop
	return known && kept >= playable && costsLittle && !isForced(position)
}

func (r *Review) offersMaterial(ply record.Ply) bool {
	return r.isSound(ply) && isSacrifice(r.Game.Position(ply), moveAt(r.Game, ply), r.Evaluations[ply+1].Best.Moves)
}

func (r *Review) mayBeOnlyMove(ply record.Ply) bool {
	last, _ := r.Game.Entry(ply)
	return r.playedBest(ply) && r.isSound(ply) && !isObvious(r.Game.Position(ply), last, moveAt(r.Game, ply))
}
