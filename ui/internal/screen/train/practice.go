package train

import (
	"context"

	"rookery/core/train"
	"rookery/core/train/mistakes"
)

// practice is one pass through the exercises that are due, or that were chosen.
type practice struct {
	current *exercise
	// seen keeps a skipped or failed exercise from coming straight back.
	seen map[train.Key]bool
	// tried counts the exercises that were not skipped, and unaided those solved at once and with no hint.
	tried, unaided int
}

func newPractice() practice { return practice{seen: map[train.Key]bool{}} }

// advance moves on to the first exercise that has not been shown, and reports whether there is one.
func (s *Screen) advance() bool {
	var items []mistakes.Item
	if s.chosen != nil {
		items = s.chosen.Items
	} else {
		items = s.overview.Deck.Due
	}
	for _, item := range items {
		if !s.practice.seen[item.Key] {
			inDeck := s.chosen == nil || s.chosen.Own && item.BelongsInDeck()
			s.practice.current, s.practice.seen[item.Key] = newExercise(item, inDeck), true
			return true
		}
	}
	return false
}

func (s *Screen) practise() {
	s.practice = newPractice()
	s.next()
}

func (s *Screen) next() {
	s.interrupt()
	if s.advance() {
		s.draw()
	} else {
		s.back()
	}
}

// back leaves the board for where the player came from.
func (s *Screen) back() {
	if s.showsDeck() {
		s.do(func() { s.practice.current = nil })
		return
	}
	s.Router.Back()
	if s.chosen != nil && s.practice.tried > 0 {
		s.Tell(summary(s.practice))
	}
}

// recordAttempt stores the first outcome of an exercise at once, so that leaving cannot undo it.
func (s *Screen) recordAttempt(e *exercise, unaided bool) {
	if e.recorded {
		return
	}
	e.recorded = true
	s.practice.tried++
	if unaided {
		s.practice.unaided++
	}
	if !e.inDeck {
		return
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
