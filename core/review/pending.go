package review

import "rookery/core/record"

// suspiciousDrop is a little under an inaccuracy, since the first pass may underestimate a bad move.
const suspiciousDrop WinChance = 4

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

// unconfirmed lists the positions before and after each suspected bad move that have had
// only the first pass. A move that seems better than the best one is suspect too.
func (r *Review) unconfirmed() []record.Ply {
	suspected := func(ply record.Ply) bool {
		return ply >= 0 && ply < r.Game.Len() && (r.drop(ply) >= suspiciousDrop || -r.drop(ply) >= InaccuracyDrop || r.markByScores(ply).IsBad())
	}
	return r.pliesWhere(func(ply record.Ply) bool {
		return r.Evaluations[ply].Stage == FirstPassDone && (suspected(ply-1) || suspected(ply))
	})
}

// Within these bounds, a still deeper search often changes whether a move is a blunder.
const minBorderline, maxBorderline WinChance = 12, 30

// borderline lists the positions before and after each move that may or may not be a blunder.
func (r *Review) borderline() []record.Ply {
	isBorderline := func(ply record.Ply) bool {
		return ply >= 0 && ply < r.Game.Len() && r.drop(ply) >= minBorderline && r.drop(ply) < maxBorderline
	}
	return r.pliesWhere(func(ply record.Ply) bool { return isBorderline(ply-1) || isBorderline(ply) })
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
