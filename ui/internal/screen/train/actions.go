package train

import (
	"rookery/core/train/mistakes"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/widget/controls"
)

// commands is what can be done with an exercise. None is possible in the overview.
type commands struct {
	screen.Commands
	Answer, OpenGame controls.Command
}

// Commands implements screen.Screen.
func (s *Screen) Commands() screen.Commands { return s.commands().Commands }

func (s *Screen) commands() commands {
	when := func(possible func(*drill) bool, do func()) controls.Command {
		return controls.Command{Possible: func() bool { return s.drill() != nil && possible(s.drill()) }, Do: do}
	}
	step := func(plies int) controls.Command {
		return when(func(d *drill) bool { return d.canStep(plies) }, func() { s.step(plies) })
	}
	return commands{
		Commands: screen.Commands{
			Hint: when(func(d *drill) bool { return !d.over() && d.hint < mistakes.MoveHint }, s.hint),
			Flip: when(func(*drill) bool { return true }, s.board.Flip),
			Back: step(-1), Forward: step(+1),
		},
		Answer:   when(func(d *drill) bool { return !d.over() }, s.reveal),
		OpenGame: when(func(d *drill) bool { return d.inDeck }, s.study),
	}
}

// do runs every action of the player. It stops what was under way, and redraws afterwards.
func (s *Screen) do(action func()) {
	s.interrupt()
	action()
	s.draw()
}

// interrupt takes back a try that is being judged, and drops a half-typed one.
func (s *Screen) interrupt() {
	s.trouble = nil
	s.judging.Cancel()
	if s.reply != nil {
		s.reply.Stop()
		s.reply = nil
	}
	if d := s.drill(); d != nil && d.stage == judging {
		d.seek()
	}
	s.board.Entry.Clear()
}

func (s *Screen) walk(d *drill, plies int) {
	d.step(plies)
	if plies > 0 {
		s.Sounds.Play(sound.OfLastMove(d.line.UpTo(d.at)))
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
		s.Sounds.Play(sound.OfLastMove(d.line.UpTo(d.at)))
		s.count(d, false)
	})
}

func (s *Screen) study() {
	d := s.drill()
	s.Router.Go(screen.StudyGame{Game: d.Origin.Ref, At: d.game.Current().Hash(), Bottom: new(s.board.Bottom())})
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
