package play

import (
	"rookery/core"
	"rookery/core/board"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/ui/internal/widget/controls"
)

// Commands is what the player can do on this screen. Buttons, menus and keys
// share them, so all three agree on what is possible.
type Commands struct {
	Start, End, Status, Continue controls.Command
	Undo, Hint, Resign, Draw     controls.Command
	First, Back, Forward, Last   controls.Command
	Flip, Pause, PlayOn, Rematch controls.Command
}

// Commands returns the screen's commands.
func (s *Screen) Commands() Commands {
	hasGame := func() bool { return s.room.Record().Exists() }
	afterStart := func() bool { return s.viewed > 0 }
	playable := func() bool { return room.CanPlayOn(s.room.Record(), s.viewed) }
	return Commands{
		Start:    controls.Always(s.start),
		End:      controls.Command{Possible: s.room.Running, Do: func() { s.Attempt(s.room.End()) }},
		Status:   controls.Command{Possible: hasGame, Do: s.toggleStatus},
		Continue: controls.Command{Possible: s.room.Stopped, Do: func() { s.Attempt(s.room.Continue()) }},
		Undo:     controls.Command{Possible: s.room.CanUndo, Do: s.undo},
		Hint:     controls.Command{Possible: s.seat.Hint.Possible, Do: s.hint},
		Resign:   controls.Command{Possible: s.room.Running, Do: func() { s.ask(resigning) }},
		Draw:     controls.Command{Possible: s.room.Running, Do: func() { s.ask(offeringDraw) }},
		First:    controls.Command{Possible: afterStart, Do: func() { s.lookAt(0) }},
		Back:     controls.Command{Possible: afterStart, Do: func() { s.lookAt(s.viewed - 1) }},
		Forward:  controls.Command{Possible: s.lookingBack, Do: func() { s.lookAt(s.viewed + 1) }},
		Last:     controls.Command{Possible: s.lookingBack, Do: func() { s.lookAt(s.room.Record().Len()) }},
		Pause:    controls.Command{Possible: s.room.CanPause, Do: func() { s.Attempt(s.room.SetPaused(!s.room.Paused())) }},
		PlayOn:   controls.Command{Possible: playable, Do: func() { s.Attempt(s.room.PlayOn(s.room.Game(), s.viewed)) }},
		Rematch:  controls.Command{Possible: hasGame, Do: func() { s.Attempt(s.room.Rematch(s.room.Game())) }},
		Flip:     controls.Always(s.flip),
	}
}

func (s *Screen) start() { s.begin(s.panel.options.plan()) }

// StartFrom starts a game from a position, with the opponent and the clock chosen
// for the next game. A room number is used only if it is free, and so never stands in the way.
func (s *Screen) StartFrom(position board.Position) error {
	control, err := s.panel.options.clock.control()
	plan := room.Plan{Start: position, Control: control, Opponent: s.panel.options.opponent.chosen(position.Rules())}
	if number, _ := s.panel.options.room(); !s.room.Has(number) {
		plan.Room = number
	}
	s.begin(plan, err)
	return s.refusal
}

func (s *Screen) begin(plan room.Plan, err error) {
	if err == nil {
		err = s.room.Start(plan)
	}
	s.choosing = err != nil
	if err == nil {
		s.canvas.Unfocus()
		s.panel.options.used()
	}
	s.report(err)
}

func (s *Screen) startStandard() {
	s.change(func(chosen *settings.Settings) { chosen.Rules = board.Standard })
	s.Attempt(s.StartFrom(board.Start(board.Standard)))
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

func (s *Screen) flip() { s.turnBoard(s.board.Bottom().Other()) }

func (s *Screen) turnBoard(bottom board.Color) {
	if bottom != s.board.Bottom() {
		s.board.SetBottom(bottom)
		controls.Arrange(s.content)
	}
}
