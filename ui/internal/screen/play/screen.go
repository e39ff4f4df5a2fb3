// Package play is the screen where a game is played: the board, the two
// players, and the side panel with Start, End and Status.
package play

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/boardview"
)

// Entry lists the screen.
var Entry = screen.Entry{
	Name: screen.Play, Title: "rail.play", Icon: func() fyne.Resource { return theme.BoardIcon }, Shortcut: fyne.Key1,
	New: func(env *screen.Env) screen.Screen { return &Screen{Env: env} },
}

// Screen draws the Session's room, and turns the player's input into calls on it.
type Screen struct {
	screen.Base
	*screen.Env

	board  *boardpane.Pane
	clocks [2]*clockFace // by board.Color
	panel  *panel

	snapshot       gameSnapshot
	viewedPly      record.Ply // the ply on the board, which is the last unless looking back
	optionsOpen    bool       // the next game's options are open over a game
	finalPoints    bool       // Status was pressed after the end
	pending        confirmation
	refusal        error
	suggestedLevel record.Level // after a run of wins or losses
	leftRoom       store.Number // the unfinished game that Start has just replaced
}

// Build implements screen.Screen. The subscriptions last while the screen is hidden too:
// the editor starts from this board, and an error must still be there when the player returns.
func (s *Screen) Build(ctx context.Context) fyne.CanvasObject {
	*s = Screen{Env: s.Env}
	s.board = boardpane.New(ctx, s.Session, s.Window.Canvas(), boardpane.Config{
		OnMove: s.move, OnTyped: s.moveTyped, OnKey: s.TypedKey,
		OnStep: func(plies int) { s.goToPly(s.viewedPly + record.Ply(plies)) },
	})
	s.board.OnCancelPremove = func() { s.setPremove(nil) }
	for side, strip := range s.board.Strips {
		s.clocks[side] = newClockFace(board.Color(side))
		strip.SetClock(s.clocks[side].surface)
	}
	s.panel = newPanel(s)
	s.board.Place(s.panel.content, boardpane.Extras{})
	s.RoomChanged.Subscribe(ctx, s.roomChanged)
	s.ClockTicked.Subscribe(ctx, s.drawClocks)
	s.ComputerChanged.Subscribe(ctx, s.draw)
	s.RemoteChanged.Subscribe(ctx, s.remoteChanged)
	s.ComputerMoved.Subscribe(ctx, s.computerMoved)
	s.Refused.Subscribe(ctx, s.showRefusal)
	s.OpeningsLoaded.Subscribe(ctx, s.draw)
	s.SettingsChanged.Subscribe(ctx, func() {
		s.previewOpponent()
		s.draw()
	})
	s.previewOpponent()
	s.roomChanged()
	return s.board.Content
}

// Enter implements screen.Screen. Another clock may have been chosen for a game from a position.
func (s *Screen) Enter(_ context.Context, route screen.Route) error {
	if _, asked := route.(screen.NextGame); asked {
		s.optionsOpen = true
		s.draw()
	}
	if _, first := route.(screen.FirstGame); first {
		s.startFirstGame()
	}
	saved, options := s.Settings.Current().Clock, s.panel.options.clock
	if shown, err := options.control(); err == nil && settings.ClockOf(shown) != saved {
		options.load(saved.Control())
		s.draw()
	}
	return nil
}

// gameSnapshot is compared to detect that the game has moved on. It leaves out names, clocks and
// saving, since a change in those should not disturb a player who is looking back or typing.
type gameSnapshot struct {
	game            store.ID
	plies           record.Ply
	position        board.Hash
	running, status bool
	// opponent is set if a side is not played at this board.
	opponent bool
}

// roomChanged draws the room, and comes back to its last move if the game has moved on.
func (s *Screen) roomChanged() {
	game, before := s.Room.Record(), s.snapshot
	_, status := s.Room.State().(core.Status)
	s.snapshot = gameSnapshot{s.Room.Game().ID, game.Len(), game.Current().Hash(), s.Room.Running(), status, s.Room.Players() != record.Players{}}
	switch {
	case s.snapshot == before:
	case s.onlyOpponentMovedSince(before):
		// The player did not cause this, so keep their typing, open options and place in the game.
		s.refusal = nil
		if s.viewedPly == before.plies {
			s.viewedPly = game.Len()
		}
	default:
		s.viewedPly, s.suggestedLevel = game.Len(), opponent.Suggestion(s.Room)
		s.Computer.SetPremove(nil)
		s.board.Entry.Clear()
		s.optionsOpen, s.finalPoints, s.pending, s.refusal, s.leftRoom = false, false, noConfirmation, nil, 0
	}
	if s.snapshot.game != before.game && (s.snapshot.opponent || before.opponent) {
		s.orientBoard(s.Room.Players())
	}
	s.draw()
}

func (s *Screen) drawClocks() {
	for _, face := range s.clocks {
		face.show(s.Room.Game().Control, s.Room.Clock())
	}
}

// Position implements screen.Screen.
func (s *Screen) Position() *board.Position { return s.shownGame().Position(s.viewedPly) }

// Headline says in a few words where the game stands.
func (s *Screen) Headline() string {
	game := s.Room.Record()
	switch {
	case !game.Exists():
		return text.Get("headline.ready")
	case s.Room.Running():
		return text.Turn(game.Current().Turn())
	case s.Room.Stopped():
		return text.Get("headline.stopped")
	default:
		return text.WinnerAmong(s.Room.Players(), game.Outcome())
	}
}

// playing reports whether a game is running that the player is more than a watcher of.
func (s *Screen) playing() bool { return s.Room.Running() && !s.Room.Players().IsWatched() }

func (s *Screen) viewingHistory() bool { return s.viewedPly < s.Room.Record().Len() }

func (s *Screen) pointsVisible() bool {
	_, status := s.Room.State().(core.Status)
	return status || s.finalPoints
}

// shownGame is the room's game or, before the first, the position that Start would give.
func (s *Screen) shownGame() record.Record {
	if game := s.Room.Record(); game.Exists() {
		return game
	}
	return record.New(s.panel.options.preview())
}

func (s *Screen) draw() {
	game := s.shownGame()
	position := game.Position(s.viewedPly)
	view := boardview.ViewOf(game, s.viewedPly)
	if s.playing() && !s.viewingHistory() {
		s.allowMoves(&view, position)
	}
	if s.pointsVisible() {
		score := core.ScoreOf(position)
		view.Doubled = score[board.White].Doubled | score[board.Black].Doubled
	}
	s.board.SetView(view)
	s.drawClocks()
	for side, strip := range s.board.Strips {
		strip.Set(describePlayer(game.UpTo(s.viewedPly), s.Room.Game().Names, s.shownPlayers(), board.Color(side)))
	}
	s.panel.draw()
	s.Router.Changed.Publish()
}

func (s *Screen) move(request board.Request) {
	if s.viewingHistory() && s.Room.Running() {
		s.goToPly(s.Room.Record().Len())
		return
	}
	if s.Room.OpponentToMove() {
		s.queuePremove(request)
		return
	}
	if err := s.Room.Move(request); err != nil {
		s.refuse(err)
	}
}

func (s *Screen) moveTyped(typed string) {
	s.board.Entry.Clear()
	s.viewedPly = s.Room.Record().Len()
	if s.Room.OpponentToMove() {
		s.showRefusal(errOpponentsTurn)
		return
	}
	move, err := s.Room.Record().Current().ParseTyped(typed)
	if err != nil {
		s.refuse(err)
		return
	}
	s.move(move.Request())
}

// refuse says why a move was refused, or asks for the promotion piece if only that is missing.
func (s *Screen) refuse(err error) {
	if _, missing := errors.AsType[*board.PromotionMissingError](err); missing {
		s.showRefusal(nil)
	}
	if !s.board.AskIfPromotion(err) {
		s.Report(err)
	}
}

// showRefusal shows why something was refused; nil clears the notice.
func (s *Screen) showRefusal(err error) {
	s.refusal, s.pending = err, noConfirmation
	s.draw()
}

func (s *Screen) goToPly(ply record.Ply) {
	s.viewedPly = max(0, min(ply, s.Room.Record().Len()))
	s.optionsOpen = false
	s.showRefusal(nil)
}

func (s *Screen) changeSettings(edit func(*settings.Settings)) { s.Report(s.Settings.Update(edit)) }
