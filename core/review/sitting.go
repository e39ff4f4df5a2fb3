package review

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"rookery/core/record"
)

// sitting is one review while it is being made.
type sitting struct {
	analyst Analyst
	glance  time.Duration
	// engines has a place for each worker, filled when it is first needed.
	engines []Engine
	watch   func(*Review, Progress)

	mu       sync.Mutex
	review   *Review
	progress Progress
}

// probe searches one position, and returns its new finding.
type probe func(ctx context.Context, mind Engine, ply record.Ply, known *Review) (Finding, error)

func (s *sitting) run(ctx context.Context) error {
	const glanced, confirmed, scrutinised, longestRun = 0.3, 0.65, 0.93, 6
	if s.review.Done() {
		return nil
	}
	if err := s.startFirstEngine(ctx); err != nil {
		return err
	}
	s.progress = glanced * (1 - Progress(len(s.review.unsearched()))/Progress(len(s.review.Findings)))
	if err := s.pass(ctx, runs(s.review.unsearched(), longestRun), glanced, s.look(Glanced, s.glance)); err != nil {
		return err
	}
	confirming := s.effort(confirmation, len(s.review.unconfirmed()))
	if err := s.confirm(ctx, confirming, confirmed); err != nil {
		return err
	}
	doubtful := s.review.doubtful()
	if closer := s.effort(scrutiny, len(doubtful)); closer >= 2*confirming {
		if err := s.pass(ctx, runs(doubtful, 2), scrutinised, s.look(Confirmed, closer)); err != nil {
			return err
		}
		if err := s.confirm(ctx, confirming, scrutinised); err != nil {
			return err
		}
	}
	return s.pass(ctx, runs(s.review.unrivalled(), 1), 1, s.seekRival)
}

// startFirstEngine finds out whether there may be others beside it.
func (s *sitting) startFirstEngine(ctx context.Context) error {
	first, err := s.analyst.Start(ctx)
	if err != nil {
		return err
	}
	s.engines[0] = first
	if added, ok := first.(exclusive); ok && added.Exclusive() {
		s.engines = s.engines[:1]
	}
	return nil
}

// confirm goes round again whenever a deeper look moves the suspicion to the move before or after.
func (s *sitting) confirm(ctx context.Context, effort time.Duration, goal Progress) error {
	const longestRun, mostOfTheWay = 4, 0.8
	for suspects := s.review.unconfirmed(); len(suspects) > 0; suspects = s.review.unconfirmed() {
		if err := s.pass(ctx, runs(suspects, longestRun), s.progress+(goal-s.progress)*mostOfTheWay, s.look(Confirmed, effort)); err != nil {
			return err
		}
	}
	return nil
}

// budget is what a pass may spend, in glances: so many for each position in the
// game, shared among those that it searches, within bounds for each of them.
type budget struct{ forEachPosition, fewest, most float64 }

var (
	confirmation = budget{forEachPosition: 1, fewest: 3, most: 6}
	scrutiny     = budget{forEachPosition: 1.6, most: 24}
)

func (s *sitting) effort(b budget, searched int) time.Duration {
	share := b.forEachPosition * float64(len(s.review.Findings)) / float64(max(1, searched))
	return time.Duration(float64(s.glance) * max(b.fewest, min(share, b.most)))
}

// pass shares runs among the workers. Each run starts with a blank memory, so the
// number of workers changes nothing, and goes backwards, so the engine has hindsight.
func (s *sitting) pass(ctx context.Context, work [][]record.Ply, goal Progress, search probe) error {
	known, waiting := s.review, make(chan []record.Ply, len(work))
	for _, run := range work {
		waiting <- run
	}
	close(waiting)
	step := (goal - s.progress) / Progress(max(1, len(slices.Concat(work...))))
	group, ctx := errgroup.WithContext(ctx)
	for worker := range min(len(s.engines), len(work)) {
		group.Go(func() error {
			for run := range waiting {
				mind, err := s.freshEngine(ctx, worker)
				if err != nil {
					return err
				}
				for _, ply := range slices.Backward(run) {
					finding, err := search(ctx, mind, ply, known)
					if err != nil {
						return err
					}
					s.note(ply, finding, step)
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (s *sitting) freshEngine(ctx context.Context, worker int) (Engine, error) {
	if s.engines[worker] == nil {
		started, err := s.analyst.Start(ctx)
		if err != nil {
			return nil, err
		}
		s.engines[worker] = started
	}
	return s.engines[worker], s.engines[worker].NewGame(ctx)
}

func (s *sitting) note(ply record.Ply, finding Finding, step Progress) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.review, s.progress = s.review.clone(), min(s.progress+step, 1)
	s.review.Findings[ply] = finding
	if s.watch != nil {
		s.watch(s.review, s.progress)
	}
}

func (s *sitting) close() {
	for _, mind := range s.engines {
		if mind != nil {
			_ = mind.Close() // The findings stand, however the engine leaves.
		}
	}
}

func (s *sitting) look(stage Stage, effort time.Duration) probe {
	return func(ctx context.Context, mind Engine, ply record.Ply, known *Review) (Finding, error) {
		find := bestLine
		if ply == known.Game.Len() {
			find = Evaluate
		}
		line, err := find(ctx, mind, known.Game.UpTo(ply), s.analyst.Limits(effort))
		return Finding{Stage: stage, Best: line}, err
	}
}
