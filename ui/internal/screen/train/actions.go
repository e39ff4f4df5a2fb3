package train

import (
	"errors"

	"rookery/core/board"
	"rookery/core/train"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/widget/controls"
)

// Commands are what can be done with an exercise, for the window's menus too.
type Commands struct {
	Hint, Answer, Flip, Study controls.Command
	Back, Forward             controls.Command
}

// Commands returns them. None is possible in the overview.
func (s *Screen) Commands() Commands {
	when := func(possible func(*drill) bool, do func()) controls.Command {
		return controls.Command{Possible: func() bool { return s.drill() != nil && possible(s.drill()) }, Do: do}
	}
	step := func(plies int) controls.Command {
		return when(func(d *drill) bool { return d.canStep(plies) }, func() { s.step(plies) })
	}
	return Commands{
		Hint:   when(func(d *drill) bool { return !d.over() && d.hint < train.MoveHint }, s.hint),
		Answer: when(func(d *drill) bool { return !d.over() }, s.reveal),
		Flip:   when(func(*drill) bool { return true }, func() { s.table.flip() }),
		Study:  when(func(d *drill) bool { return d.inDeck }, s.study),
		Back:   step(-1), Forward: step(+1),
	}
}

// act is the way of every action: it stops what was under way, and redraws afterwards.
func (s *Screen) act(action func() error) {
	s.interrupt()
	err := action()
	if missing, ok := errors.AsType[*board.PromotionMissingError](err); ok {
		s.draw()
		s.table.board.AskPromotion(board.Request{From: missing.From, To: missing.To})
		return
	}
	if err != nil {
		s.trouble = err
	}
	s.draw()
}

// do is act for what cannot be refused.
func (s *Screen) do(action func()) {
	s.act(func() error {
		action()
		return nil
	})
}

// interrupt takes back a try that is being judged, and drops a half-typed one.
func (s *Screen) interrupt() {
	s.trouble = nil
	s.judging.Drop()
	if s.reply != nil {
		s.reply.Stop()
		s.reply = nil
	}
	if d := s.drill(); d != nil && d.stage == judging {
		d.seek()
	}
	s.table.panel.entry.drop()
}

func (s *Screen) walk(d *drill, plies int) {
	d.step(plies)
	if plies > 0 {
		s.config.Sound(sound.OfLastMove(d.line.UpTo(d.at)))
	}
}

func (s *Screen) step(plies int) {
	if d := s.drill(); d.canStep(plies) {
		s.do(func() { s.walk(d, plies) })
	}
}

func (s *Screen) seek() { s.do(s.drill().seek) }

func (s *Screen) hint() {
	d := s.drill()
	s.do(func() {
		d.seek()
		d.hint, d.answer = d.hint+1, nil
		s.count(d, false)
	})
}

func (s *Screen) reveal() {
	d := s.drill()
	s.do(func() {
		d.reveal()
		s.config.Sound(sound.OfLastMove(d.line.UpTo(d.at)))
		s.count(d, false)
	})
}

func (s *Screen) study() {
	d := s.drill()
	s.config.Study(d.Source, d.game.Current().Hash(), s.table.board.Bottom())
}

// proceed does what the main button says.
func (s *Screen) proceed() {
	switch d := s.drill(); {
	case d.stage == refuted:
		s.seek()
	case d.inDeck:
		s.next()
	default:
		s.back()
	}
}
