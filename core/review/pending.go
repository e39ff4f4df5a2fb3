package review

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// The first pass may underestimate a bad move, so these are under an inaccuracy. A review
// looks again from doubtfulDrop, and is unfinished from suspiciousDrop. Lowering that
// one would make stored reviews unfinished.
const doubtfulDrop, suspiciousDrop search.WinChance = 3, 4

func (r *Review) pliesWhere(wanted func(record.Ply) bool) []record.Ply {
	var plies []record.Ply
	for ply := range r.Game.Len() + 1 {
		if wanted(ply) {
			plies = append(plies, ply)
		}
	}
	return plies
}

func (r *Review) unsearched() []record.Ply {
	return r.pliesWhere(func(ply record.Ply) bool { return r.Evaluations[ply].Stage == Unsearched })
}

func (r *Review) firstUnsearched() record.Ply {
	return append(r.unsearched(), r.Game.Len()+1)[0]
}

// finishedPositions counts the positions from the start that have been through every pass.
// A second-best score shows that, since it is searched last.
func (r *Review) finishedPositions() record.Ply {
	switch withSecondBest := r.pliesWhere(func(ply record.Ply) bool { return r.Evaluations[ply].SecondBest != nil }); {
	case r.Supplied != nil: // Only some positions were searched, for the reasons.
		return 0
	case r.isMarked():
		return r.Game.Len() + 1
	case len(withSecondBest) > 0:
		return slices.Max(withSecondBest) + 1
	default:
		return 0
	}
}

// unconfirmed lists the positions before and after each suspected bad move that have had
// only the first pass. A move that seems better than the best one is suspect too.
func (r *Review) unconfirmed(least search.WinChance) []record.Ply {
	suspected := func(ply record.Ply) bool {
		return ply >= 0 && ply < r.Game.Len() && (r.drop(ply) >= least || -r.drop(ply) >= InaccuracyDrop || r.markByScores(ply).IsBad())
	}
	return r.pliesWhere(func(ply record.Ply) bool {
		return r.Evaluations[ply].Stage == FirstPassDone && (suspected(ply-1) || suspected(ply))
	})
}

// borderline lists the positions before and after each move that may or may not be a blunder.
func (r *Review) borderline() []record.Ply {
	return r.pliesWhere(func(ply record.Ply) bool { return r.isBorderline(ply-1) || r.isBorderline(ply) })
}

// isBorderline reports whether a still deeper search often changes the verdict on such a move.
func (r *Review) isBorderline(ply record.Ply) bool {
	const least, most search.WinChance = 5, 22
	// With such a lead a small drop may be a mate that is not yet seen.
	const nearMate search.WinChance = 90
	if ply < 0 || ply >= r.Game.Len() {
		return false
	}
	drop := r.drop(ply)
	if ply+1 < r.Game.Len() {
		// If the reply did better than the best one found, this move cost that much more.
		drop += max(0, -r.drop(ply+1))
	}
	before, _ := r.WinChance(ply, board.White)
	after, _ := r.WinChance(ply+1, board.White)
	won := max(before, after, 100-before, 100-after) >= nearMate
	return r.drop(ply) < most && (drop >= least || won && drop >= least/2)
}

// lackingSecondBest lists the positions whose move may be an OnlyMove or a Sacrifice,
// which depends on the score of the second-best move.
func (r *Review) lackingSecondBest() []record.Ply {
	return r.pliesWhere(func(ply record.Ply) bool {
		evaluation := r.Evaluations[ply]
		return ply < r.Game.Len() && evaluation.Stage != Unsearched && evaluation.SecondBest == nil && (r.mayBeOnlyMove(ply) || r.offersMaterial(ply))
	})
}

// batches splits plies into runs of consecutive ones, none longer than longest.
func batches(plies []record.Ply, longest int) [][]record.Ply {
	var groups [][]record.Ply
	for from := 0; from < len(plies); {
		to := from + 1
		for to < len(plies) && to-from < longest && plies[to] == plies[to-1]+1 {
			to++
		}
		groups, from = append(groups, plies[from:to]), to
	}
	return groups
}
