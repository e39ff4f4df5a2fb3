package review

import (
	"context"

	"rookery/core/record"
)

// suppliedMove is ownMove for supplied scores. Those name no best move, so they give only bad
// marks. A reason rests on the engine's own lines and scores, as in any other review.
func (r *Review) suppliedMove(entry record.Entry, ply record.Ply) MoveReview {
	m := MoveReview{Entry: entry, Ply: ply + 1, Mark: r.suppliedMark(ply), Drop: max(0, r.drop(ply))}
	m.Best.Score, _ = r.Score(ply)
	switch {
	case !m.Mark.IsBad():
	case r.engineAgrees(ply):
		r.explain(&m, ply)
	default:
		m.Unconfirmed = min(r.Evaluations[ply].Stage, r.Evaluations[ply+1].Stage) >= lastStage(m.Mark)
	}
	return m
}

// engineAgrees reports whether the engine's own scores make the move after a ply a bad one.
func (r *Review) engineAgrees(ply record.Ply) bool { return r.markByScores(ply).IsBad() }

// lastStage is how far the engine goes to confirm a mark. An inaccuracy is not worth a second search.
func lastStage(mark Mark) Stage {
	switch {
	case mark >= Mistake:
		return Confirmed
	case mark.IsBad():
		return FirstPassDone
	default:
		return Unsearched
	}
}

// lackingReason lists the positions that have yet to reach a stage, before and after each bad
// move with which the engine does not agree so far.
func (r *Review) lackingReason(stage Stage) []record.Ply {
	lacks := func(ply record.Ply) bool {
		return ply >= 0 && lastStage(r.suppliedMark(ply)) >= stage && !r.engineAgrees(ply)
	}
	return r.pliesWhere(func(ply record.Ply) bool {
		return r.Evaluations[ply].Stage < stage && (lacks(ply-1) || lacks(ply))
	})
}

// findReasons searches round each bad move, and again for longer round a mistake or
// blunder with which the engine does not agree.
func (r *reviewRun) findReasons(ctx context.Context) error {
	const (
		first, again                 = 5, 20 // times the first pass's time
		afterFirstPass, mostOfTheWay = 0.5, 0.9
		maxBatch                     = 4
	)
	if err := r.pass(ctx, batches(r.review.lackingReason(FirstPassDone), maxBatch), afterFirstPass, r.evaluator(FirstPassDone, first*r.firstPass)); err != nil {
		return err
	}
	// A position's new score may undo the agreement on the move next to it.
	for plies := r.review.lackingReason(Confirmed); len(plies) > 0; plies = r.review.lackingReason(Confirmed) {
		if err := r.pass(ctx, batches(plies, 2), r.progress+(1-r.progress)*mostOfTheWay, r.evaluator(Confirmed, again*r.firstPass)); err != nil {
			return err
		}
	}
	return r.probeAll(ctx)
}
