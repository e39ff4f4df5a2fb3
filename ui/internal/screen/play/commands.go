package play

import (
	"fyne.io/fyne/v2"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// Commands implements screen.Screen. Buttons, menus and keys share them, so all three agree on what is possible.
func (s *Screen) Commands() screen.Commands {
	hasGame := func() bool { return s.Room.Record().Exists() }
	afterStart := func() bool { return s.viewedPly > 0 }
	playable := func() bool { return room.CanPlayOn(s.Room.Record(), s.viewedPly) && s.SharedInProgress() == "" }
	reviewable := func() bool { return !s.Room.Running() && s.Room.Record().Len() > 0 }
	pausable := func() bool { return s.Room.CanPause() && s.playing() }
	repeatable := func() bool {
		players := s.Room.Players()
		return hasGame() && !players.IsWatched() && (!players.IsShared() || !s.Room.Running())
	}
	return screen.Commands{
		Start:    controls.Always(s.start),
		End:      controls.Command{Possible: s.Room.Running, Do: func() { s.Report(s.Room.End()) }},
		Status:   controls.Command{Possible: hasGame, Do: s.toggleStatus},
		Continue: controls.Command{Possible: s.Room.Stopped, Do: func() { s.Report(s.Room.Continue()) }},
		Undo:     controls.Command{Possible: s.Room.CanUndo, Do: s.undo},
		Hint:     controls.Command{Possible: s.Computer.Hint.Possible, Do: s.hint},
		Resign:   controls.Command{Possible: s.playing, Do: func() { s.confirm(confirmResign) }},
		Draw:     controls.Command{Possible: s.playing, Do: func() { s.confirm(confirmDraw) }},
		First:    controls.Command{Possible: afterStart, Do: func() { s.goToPly(0) }},
		Back:     controls.Command{Possible: afterStart, Do: func() { s.goToPly(s.viewedPly - 1) }},
		Forward:  controls.Command{Possible: s.viewingHistory, Do: func() { s.goToPly(s.viewedPly + 1) }},
		Last:     controls.Command{Possible: s.viewingHistory, Do: func() { s.goToPly(s.Room.Record().Len()) }},
		Pause:    controls.Command{Possible: pausable, Do: func() { s.Report(s.TogglePause()) }},
		PlayOn:   controls.Command{Possible: playable, Do: func() { s.Router.Go(screen.PlayOn{Game: s.Room.Game(), Ply: s.viewedPly}) }},
		Rematch:  controls.Command{Possible: repeatable, Do: func() { s.Report(s.Rematch(s.Room.Game())) }},
		Flip:     controls.Always(s.board.Flip),

		Study:       controls.Command{Possible: hasGame, Do: s.study},
		Review:      controls.Command{Possible: reviewable, Do: s.review},
		Export:      controls.Command{Possible: hasGame, Do: func() { s.Export.AskRoom(s.Library, s.Room.Game()) }},
		CopyFEN:     controls.Always(func() { s.copy(s.Position().FEN(), "study.copied-fen") }),
		CopyPGN:     controls.Command{Possible: hasGame, Do: s.copyPGN},
		SavePicture: controls.Always(func() { s.Export.AskPicture(s.board.Snapshot()) }),
	}
}

// start asks first if a friend at another computer is in the middle of a game.
func (s *Screen) start() {
	switch {
	case !s.playing() || !s.friendWaits():
		s.startPlan(s.panel.options.plan())
	case s.pending != confirmLeave: // Only Leave answers, and not the second half of a double click.
		s.confirm(confirmLeave)
	}
}

// startFrom starts a game from a position, with the opponent and the clock chosen
// for the next game. It ignores a room number that is taken or mistyped.
func (s *Screen) startFrom(position board.Position) error {
	control, err := s.panel.options.clock.control()
	plan := room.Plan{Start: position, Control: control, Players: s.panel.options.players(position.Rules())}
	if number, _ := s.panel.options.room(); !s.Room.Has(number) {
		plan.Room = number
	}
	s.startPlan(plan, err)
	return s.refusal
}

func (s *Screen) startPlan(plan room.Plan, err error) {
	left, unfinished := s.Room.Game(), s.playing() && s.Room.Record().Len() > 0
	if err == nil {
		err = s.Room.Start(plan)
	}
	s.optionsOpen = err != nil
	if err == nil {
		s.Window.Canvas().Unfocus()
		s.panel.options.resetAfterStart()
		if unfinished && left.ID != s.Room.Game().ID && s.Room.SaveError() == nil {
			s.leftRoom = left.Room
		}
	}
	s.showRefusal(err)
	s.CheckStorage()
}

func (s *Screen) startStandard() {
	s.changeSettings(func(chosen *settings.Settings) { chosen.Rules = board.Standard })
	s.Report(s.startFrom(board.Start(board.Standard)))
}

// startFirstGame has the coach on. It also makes its choices those of the next game.
func (s *Screen) startFirstGame() {
	s.changeSettings(func(chosen *settings.Settings) {
		chosen.Rules, chosen.Opponent.Colour, chosen.Opponent.Coach = board.Standard, settings.AsWhite, true
		chosen.Opponent.Choose(record.AtLevel(1))
	})
	s.startPlan(room.Plan{Start: board.Start(board.Standard), Players: s.panel.options.players(board.Standard)}, nil)
}

// undo clears a move that is being typed, or else takes back the last move.
func (s *Screen) undo() {
	if entry := s.board.Entry; entry.Text != "" && s.Window.Canvas().Focused() == entry {
		entry.Clear()
		return
	}
	s.Report(s.Undo())
}

// toggleStatus goes to the last move, since Status is about the current position.
func (s *Screen) toggleStatus() {
	switch s.Room.State().(type) {
	case core.Play:
		s.Report(s.Room.ShowStatus())
	case core.Status:
		s.Report(s.Room.DismissStatus())
	default:
		s.finalPoints = !s.finalPoints
		s.goToPly(s.Room.Record().Len())
	}
}

func (s *Screen) toggleOptions() {
	s.optionsOpen = !s.optionsOpen
	s.showRefusal(nil)
}

func (s *Screen) study() {
	s.Router.Go(screen.StudyGame{Game: library.RoomRef(s.Room.Game().ID), At: s.Position().Hash()})
}

// review keeps the board turned as it is here.
func (s *Screen) review() {
	s.Router.Go(screen.StudyGame{Game: library.RoomRef(s.Room.Game().ID), Bottom: new(s.board.Bottom()), Review: true})
}

func (s *Screen) copyPGN() { s.Export.Copy(export.Room(s.Library, s.Room.Game()), s.Banner.Publish) }

func (s *Screen) copy(content string, done text.Key) {
	fyne.CurrentApp().Clipboard().SetContent(content)
	s.Tell(text.Get(done))
}
