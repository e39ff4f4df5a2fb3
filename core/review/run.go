package review

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"rookery/core/engine"
	"rookery/core/record"
)

// reviewRun is one review in progress.
type reviewRun struct {
	analyst   Analyst
	firstPass time.Duration
	// engines has a place for each worker, filled when it is first needed.
	engines    []engine.Instance
	onProgress func(*Review, Progress)
	// settled is how many positions an earlier run has finished with. They are searched
	// again only if the review cannot be done otherwise, so that their marks stay.
	settled record.Ply

	predicting sync.Mutex
	predictor  engine.Predictor

	mu       sync.Mutex
	review   *Review
	progress Progress
}

// searchFunc searches one position, and returns its new evaluation.
type searchFunc func(ctx context.Context, eng engine.Instance, ply record.Ply, known *Review) (Evaluation, error)

func (r *reviewRun) run(ctx context.Context) error {
	// The progress at the end of each pass.
	const afterFirstPass, afterConfirmation, afterDeepPass, afterSecondBest = 0.14, 0.32, 0.85, 0.91
	const maxBatch, maxDeepBatch = 8, 3
	if r.review.Done() {
		return nil
	}
	if err := r.startFirstEngine(ctx); err != nil {
		return err
	}
	if r.review.Supplied != nil {
		return r.findReasons(ctx)
	}
	r.progress = afterFirstPass * (1 - Progress(len(r.review.unsearched()))/Progress(len(r.review.Evaluations)))
	if err := r.pass(ctx, batches(r.review.unsearched(), maxBatch), afterFirstPass, r.evaluator(FirstPassDone, r.firstPass)); err != nil {
		return err
	}
	confirmTime := r.timePerPosition(confirmationBudget, len(r.suspects()))
	if err := r.confirm(ctx, confirmTime, afterConfirmation); err != nil {
		return err
	}
	borderline := r.unsettled(r.review.borderline())
	if deepTime := r.timePerPosition(deepPassBudget, len(borderline)); deepTime >= 2*confirmTime {
		if err := r.pass(ctx, batches(borderline, maxDeepBatch), afterDeepPass, r.evaluator(Confirmed, deepTime)); err != nil {
			return err
		}
		if err := r.confirm(ctx, confirmTime, afterDeepPass); err != nil {
			return err
		}
	}
	if err := r.pass(ctx, batches(r.review.lackingSecondBest(), 1), afterSecondBest, r.searchSecondBest); err != nil {
		return err
	}
	return r.probeAll(ctx)
}

func (r *reviewRun) probeAll(ctx context.Context) error {
	return r.pass(ctx, batches(r.review.lackingProbe(), 2), 1, r.probe)
}

// startFirstEngine reduces the workers to one if the engine must run alone.
func (r *reviewRun) startFirstEngine(ctx context.Context) error {
	first, err := r.analyst.Start(ctx)
	if err != nil {
		return err
	}
	r.engines[0] = first
	if added, ok := first.(exclusive); ok && added.Exclusive() {
		r.engines = r.engines[:1]
	}
	return nil
}

// confirm repeats while a deeper search moves the suspicion to the move before or after.
func (r *reviewRun) confirm(ctx context.Context, duration time.Duration, goal Progress) error {
	const maxBatch, mostOfTheWay = 4, 0.8
	for suspects := r.suspects(); len(suspects) > 0; suspects = r.suspects() {
		if err := r.pass(ctx, batches(suspects, maxBatch), r.progress+(goal-r.progress)*mostOfTheWay, r.evaluator(Confirmed, duration)); err != nil {
			return err
		}
	}
	return nil
}

// suspects lists the positions to confirm.
func (r *reviewRun) suspects() []record.Ply {
	plies := slices.Concat(r.review.unconfirmed(suspiciousDrop), r.unsettled(r.review.unconfirmed(doubtfulDrop)))
	slices.Sort(plies)
	return slices.Compact(plies)
}

func (r *reviewRun) unsettled(plies []record.Ply) []record.Ply {
	return slices.DeleteFunc(plies, func(ply record.Ply) bool { return ply < r.settled })
}

// budget is a pass's time, in multiples of the first pass's time for one position. The
// total is forEachPosition times the game's positions, shared among those that the pass
// searches; each gets between fewest and most.
type budget struct{ forEachPosition, fewest, most float64 }

var (
	confirmationBudget = budget{forEachPosition: 1.5, fewest: 3, most: 5}
	deepPassBudget     = budget{forEachPosition: 5.5, most: 26}
)

func (r *reviewRun) timePerPosition(b budget, searched int) time.Duration {
	share := b.forEachPosition * float64(len(r.review.Evaluations)) / float64(max(1, searched))
	return time.Duration(float64(r.firstPass) * max(b.fewest, min(share, b.most)))
}

// pass shares batches among the workers. Each batch starts with a cleared engine, so the
// number of workers changes nothing, and runs backwards, so the engine's table already
// has the later positions.
func (r *reviewRun) pass(ctx context.Context, work [][]record.Ply, goal Progress, search searchFunc) error {
	known, waiting := r.review, make(chan []record.Ply, len(work))
	// With the longest first, the workers finish at about the same time.
	slices.SortStableFunc(work, func(a, b []record.Ply) int { return len(b) - len(a) })
	for _, batch := range work {
		waiting <- batch
	}
	close(waiting)
	step := (goal - r.progress) / Progress(max(1, len(slices.Concat(work...))))
	group, ctx := errgroup.WithContext(ctx)
	for worker := range min(len(r.engines), len(work)) {
		group.Go(func() error {
			for batch := range waiting {
				eng, err := r.freshEngine(ctx, worker)
				if err != nil {
					return err
				}
				for _, ply := range slices.Backward(batch) {
					evaluation, err := search(ctx, eng, ply, known)
					if err != nil {
						return err
					}
					r.store(ply, evaluation, step)
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (r *reviewRun) freshEngine(ctx context.Context, worker int) (engine.Instance, error) {
	if r.engines[worker] == nil {
		started, err := r.analyst.Start(ctx)
		if err != nil {
			return nil, err
		}
		r.engines[worker] = started
	}
	return r.engines[worker], r.engines[worker].NewGame(ctx)
}

func (r *reviewRun) store(ply record.Ply, evaluation Evaluation, step Progress) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.review, r.progress = r.review.clone(), min(r.progress+step, 1)
	r.review.Evaluations[ply] = evaluation
	if r.onProgress != nil {
		r.onProgress(r.review, r.progress)
	}
}

func (r *reviewRun) close() {
	for _, eng := range r.engines {
		if eng != nil {
			_ = eng.Close() // The review does not depend on how the engine exits.
		}
	}
}

func (r *reviewRun) evaluator(stage Stage, duration time.Duration) searchFunc {
	return func(ctx context.Context, eng engine.Instance, ply record.Ply, known *Review) (Evaluation, error) {
		find := bestLine
		if ply == known.Game.Len() {
			find = Evaluate
		}
		line, err := find(ctx, eng, known.Game.UpTo(ply), r.analyst.Limits(duration))
		return Evaluation{Stage: stage, Best: line}, err
	}
}
