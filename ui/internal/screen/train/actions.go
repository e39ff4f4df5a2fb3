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
	when := func(possible func(*exercise) bool, do func()) controls.Command {
		return controls.Command{Possible: func() bool { return s.current() != nil && possible(s.current()) }, Do: do}
	}
	step := func(plies int) controls.Command {
		return when(func(e *exercise) bool { return e.canStep(plies) }, func() { s.step(plies) })
	}
	return commands{
		Commands: screen.Commands{
			Hint: when(func(e *exercise) bool { return !e.over() && e.hint < mistakes.MoveHint }, s.hint),
			Flip: when(func(*exercise) bool { return true }, s.board.Flip),
			Back: step(-1), Forward: step(+1),
		},
		Answer:   when(func(e *exercise) bool { return !e.over() }, s.reveal),
		OpenGame: when(func(*exercise) bool { return s.retry == nil }, s.study),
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
	s.actionErr = nil
	s.judging.Cancel()
	if s.reply != nil {
		s.reply.Stop()
		s.reply = nil
	}
	if e := s.current(); e != nil && e.stage == judging {
		e.reset()
	}
	s.board.Entry.Clear()
}

func (s *Screen) stepWithSound(e *exercise, plies int) {
	e.step(plies)
	if plies > 0 {
		s.Sounds.Play(sound.OfLastMove(e.line.UpTo(e.at)))
	}
}

func (s *Screen) step(plies int) {
	if e := s.current(); e.canStep(plies) {
		s.do(func() { s.stepWithSound(e, plies) })
	}
}

func (s *Screen) resetExercise() { s.do(s.current().reset) }

func (s *Screen) hint() {
	e := s.current()
	s.do(func() {
		e.reset()
		e.hint, e.answer = e.hint+1, nil
		s.recordAttempt(e, false)
	})
}

func (s *Screen) reveal() {
	e := s.current()
	s.do(func() {
		e.reveal()
		s.Sounds.Play(sound.OfLastMove(e.line.UpTo(e.at)))
		s.recordAttempt(e, false)
	})
}

func (s *Screen) study() {
	e := s.current()
	s.Router.Go(screen.StudyGame{Game: e.Origin.Ref, At: e.game.Current().Hash(), Bottom: new(s.board.Bottom())})
}

// proceed does what the main button says.
func (s *Screen) proceed() {
	switch e := s.current(); {
	case e.stage == refuted:
		s.resetExercise()
	case s.retry == nil:
		s.next()
	default:
		s.back()
	}
}
