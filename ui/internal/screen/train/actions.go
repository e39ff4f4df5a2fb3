package train

import (
	"rookery/core/train"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/widget/controls"
)

// commands is what can be done with an exercise. None is possible on the other pages.
type commands struct {
	screen.Commands
	Answer, OpenGame controls.Command
}

// Commands implements screen.Screen.
func (s *Screen) Commands() screen.Commands { return s.commands().Commands }

func (s *Screen) commands() commands {
	// A streak allows no help.
	when := func(possible func(*exercise) bool, do func()) controls.Command {
		return controls.Command{Possible: func() bool { return s.current() != nil && s.practice.streak == nil && possible(s.current()) }, Do: do}
	}
	step := func(plies int) controls.Command {
		return when(func(e *exercise) bool { return e.canStep(plies) }, func() { s.step(plies) })
	}
	return commands{
		Commands: screen.Commands{
			Hint: when(func(e *exercise) bool { return !e.over() && e.hint < train.MoveHint }, s.hint),
			Flip: when(func(*exercise) bool { return true }, s.board.Flip),
			Back: step(-1), Forward: step(+1),
		},
		Answer:   when(func(e *exercise) bool { return !e.over() }, s.reveal),
		OpenGame: when(func(e *exercise) bool { return !s.practice.retry && s.studyRoute(e) != nil }, func() { s.Router.Go(s.studyRoute(s.current())) }),
	}
}

// do runs every action of the player. It stops what was under way, and redraws afterwards.
func (s *Screen) do(action func()) {
	s.interrupt()
	action()
	s.draw()
}

// interrupt takes back a try that is being judged, plays a reply that is waiting, and drops a half-typed move.
func (s *Screen) interrupt() {
	s.actionErr = nil
	s.judging.Cancel()
	if s.waiting != nil {
		s.waiting.Stop()
		s.waiting = nil
	}
	if e := s.current(); e != nil && (e.stage == judging || e.stage == replying) {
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
	if e := s.current(); e != nil && e.canStep(plies) && s.practice.streak == nil {
		s.do(func() { s.stepWithSound(e, plies) })
	}
}

func (s *Screen) resetExercise() { s.do(s.current().reset) }

// proceed does what the main button says.
func (s *Screen) proceed() { s.mainAction(s.current()).Run() }

func (s *Screen) mainAction(e *exercise) controls.Action {
	switch p := &s.practice; {
	case p.streak != nil:
		return action("action.stop", s.back)
	case e.stage == refuted:
		return action("review.try-again", s.resetExercise)
	case p.retry:
		return action("train.back-to-review", s.back)
	case e.over() && isLastLesson(e):
		return action("lessons.first-game", s.playFirstGame)
	case e.over():
		return action("train.next", s.next)
	default:
		return action("train.skip", s.next)
	}
}
