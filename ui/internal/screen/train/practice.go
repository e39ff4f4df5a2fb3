package train

import (
	"context"

	"rookery/core/train"
	"rookery/core/train/mistakes"
)

// practice is one pass through the exercises that are due.
type practice struct {
	current *exercise
	// seen keeps a skipped or failed exercise from coming straight back.
	seen map[train.Key]bool
	// tried counts the exercises that were not skipped, and unaided those solved at once and with no hint.
	tried, unaided int
}

// advance moves on to the first exercise that it has not shown, and ends if there is none.
func (p *practice) advance(due []mistakes.Item) {
	p.current = nil
	for _, item := range due {
		if !p.seen[item.Key] {
			p.current, p.seen[item.Key] = newExercise(item, true), true
			return
		}
	}
}

func (s *Screen) practise() {
	s.practice = practice{seen: map[train.Key]bool{}}
	s.next()
}

func (s *Screen) next() { s.do(func() { s.practice.advance(s.overview.Deck.Due) }) }

// back leaves the board for where the player came from.
func (s *Screen) back() {
	if s.retry != nil {
		s.Router.Back()
		return
	}
	s.do(func() { s.practice.current = nil })
}

// recordAttempt stores the first outcome of an exercise at once, so that leaving cannot undo it.
func (s *Screen) recordAttempt(e *exercise, unaided bool) {
	if e.recorded || !e.inDeck {
		return
	}
	e.recorded = true
	s.practice.tried++
	if unaided {
		s.practice.unaided++
	}
	mistake, now := e.Exercise, s.now()
	s.Tasks.Go(func(context.Context) func() {
		schedule, err := s.trainer.Record(mistake, unaided, now)
		return func() {
			if err != nil {
				s.actionErr = &prefixedError{"train.uncounted", err}
			} else {
				e.next = &schedule
			}
			if s.active {
				s.draw()
				s.reload()
			}
		}
	})
}
