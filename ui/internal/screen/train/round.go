package train

import (
	"context"

	"rookery/core/train"
	"rookery/core/train/mistakes"
)

// round is one pass through the exercises that are due.
type round struct {
	drill *drill
	// seen keeps a skipped or failed exercise from coming straight back.
	seen map[train.Key]bool
	// tried counts the exercises that were not skipped, and unaided those solved at once and with no hint.
	tried, unaided int
}

// advance moves on to the first exercise that it has not shown, and ends if there is none.
func (r *round) advance(due []mistakes.Item) {
	r.drill = nil
	for _, item := range due {
		if !r.seen[item.Key] {
			r.drill, r.seen[item.Key] = newDrill(item, true), true
			return
		}
	}
}

func (s *Screen) practise() {
	s.round = round{seen: map[train.Key]bool{}}
	s.next()
}

func (s *Screen) next() { s.do(func() { s.round.advance(s.survey.Deck.Due) }) }

// back leaves the board for where the player came from.
func (s *Screen) back() {
	if s.retry != nil {
		s.Router.Back()
		return
	}
	s.do(func() { s.round.drill = nil })
}

// count stores the first outcome of a showing at once, so that leaving cannot undo it.
func (s *Screen) count(d *drill, unaided bool) {
	if d.counted || !d.inDeck {
		return
	}
	d.counted = true
	s.round.tried++
	if unaided {
		s.round.unaided++
	}
	exercise, now := d.Exercise, s.now()
	s.Tasks.Go(func(context.Context) func() {
		schedule, err := s.trainer.Record(exercise, unaided, now)
		return func() {
			if err != nil {
				s.trouble = &prefixedError{"train.uncounted", err}
			} else {
				d.next = &schedule
			}
			if s.shown {
				s.draw()
				s.reload()
			}
		}
	})
}
