package play

import (
	"rookery/core"
	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/controls"
)

// Commands is what the player can do on this screen. Buttons, menus and keys
// share them, so all three agree on what is possible.
type Commands struct {
	Start, End, Status, Continue controls.Command
	Undo, Resign, Draw           controls.Command
	First, Back, Forward, Last   controls.Command
	Flip                         controls.Command
}

// Commands returns the screen's commands.
func (s *Screen) Commands() Commands {
	always := func() bool { return true }
	hasGame := func() bool { return s.room.Record().Exists() }
	afterStart := func() bool { return s.viewed > 0 }
	return Commands{
		Start:    controls.Command{Possible: always, Do: s.start},
		End:      controls.Command{Possible: s.room.Running, Do: func() { s.Attempt(s.room.End()) }},
		Status:   controls.Command{Possible: hasGame, Do: s.toggleStatus},
		Continue: controls.Command{Possible: s.room.Stopped, Do: func() { s.Attempt(s.room.Continue()) }},
		Undo:     controls.Command{Possible: s.room.CanUndo, Do: s.undo},
		Resign:   controls.Command{Possible: s.room.Running, Do: func() { s.ask(resigning) }},
		Draw:     controls.Command{Possible: s.room.Running, Do: func() { s.ask(offeringDraw) }},
		First:    controls.Command{Possible: afterStart, Do: func() { s.lookAt(0) }},
		Back:     controls.Command{Possible: afterStart, Do: func() { s.lookAt(s.viewed - 1) }},
		Forward:  controls.Command{Possible: s.lookingBack, Do: func() { s.lookAt(s.viewed + 1) }},
		Last:     controls.Command{Possible: s.lookingBack, Do: func() { s.lookAt(s.room.Record().Len()) }},
		Flip:     controls.Command{Possible: always, Do: s.flip},
	}
}

func (s *Screen) start() {
	from, err := s.panel.options.take()
	if err != nil {
		s.choosing = true
		s.report(err)
		return
	}
	s.canvas.Unfocus()
	s.Attempt(s.room.Start(from))
}

func (s *Screen) startStandard() {
	s.change(func(chosen *settings.Settings) { chosen.Rules = board.Standard })
	s.start()
}

// undo takes back the typing, if a move is being typed.
func (s *Screen) undo() {
	if entry := s.panel.entry; entry.Text != "" && s.canvas.Focused() == entry {
		entry.drop()
		return
	}
	s.Attempt(s.room.Undo())
}

// toggleStatus goes to the present, since the status is that of the game as it stands.
func (s *Screen) toggleStatus() {
	switch s.room.State().(type) {
	case core.Play:
		s.Attempt(s.room.ShowStatus())
	case core.Status:
		s.Attempt(s.room.DismissStatus())
	default:
		s.finalPoints = !s.finalPoints
		s.lookAt(s.room.Record().Len())
	}
}

func (s *Screen) toggleOptions() {
	s.choosing = !s.choosing
	s.report(nil)
}

func (s *Screen) flip() {
	s.board.SetBottom(s.board.Bottom().Other())
	controls.Arrange(s.content)
}
