// Package play is the screen where a game is played: the board, the two
// players, and the side panel with Start, End and Status.
package play

import (
	"errors"

	"fyne.io/fyne/v2"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// Screen draws one room and turns the player's input into calls on it.
type Screen struct {
	// OnDrawn is called after every redraw, for the title and the menus.
	OnDrawn func()
	// OnSetUp is called when the player wants to set up a position.
	OnSetUp func()
	// OnStudy is called when the player wants to study the game.
	OnStudy func()
	// OnReview is called when the player wants the game reviewed.
	OnReview func()

	room     *room.Room
	settings *settings.File
	seat     *opponent.Seat
	canvas   fyne.Canvas

	board   *boardview.Board
	strips  [2]*strip // by board.Color
	panel   *panel
	content *fyne.Container

	drawn       moment
	viewed      record.Ply // the ply on the board, which is the last unless looking back
	choosing    bool       // the next game's options are open over a game
	finalPoints bool       // Status was pressed after the end
	named       bool       // the openings' names have been read
	asking      question
	refusal     error
	premove     *board.Request
	suggested   record.Level // after a run of wins or losses
}

// New returns the screen for a room. Call RoomChanged after each change of the room.
func New(r *room.Room, s *settings.File, seat *opponent.Seat, canvas fyne.Canvas) *Screen {
	screen := &Screen{
		OnDrawn: func() {}, OnSetUp: func() {}, OnStudy: func() {}, OnReview: func() {},
		room: r, settings: s, seat: seat, canvas: canvas,
	}
	seat.OnChange, seat.OnMoved = screen.draw, screen.computerMoved
	screen.board = boardview.New(boardview.LookOf(s.Current()))
	screen.board.OnMove = screen.move
	screen.board.OnCancelPremove = func() { screen.setPremove(nil) }
	screen.board.OnStep = func(plies int) { screen.lookAt(screen.viewed + record.Ply(plies)) }
	screen.strips = [2]*strip{newStrip(board.White), newStrip(board.Black)}
	screen.panel = newPanel(screen)
	screen.content = boardview.NewTable(screen.board,
		[2]fyne.CanvasObject{screen.strips[board.White], screen.strips[board.Black]}, boardview.StripHeight, screen.panel.content)
	screen.previewOpponent()
	screen.RoomChanged()
	return screen
}

// Content returns the screen's widgets.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// moment tells a change in the game from one in its names, clock or saving,
// which should not disturb a player who is looking back or typing.
type moment struct {
	game            store.ID
	plies           record.Ply
	position        board.Hash
	running, status bool
	computer        bool
}

// RoomChanged draws the room, and comes back to its present if the game has moved on.
func (s *Screen) RoomChanged() {
	s.seat.Follow()
	game, before := s.room.Record(), s.drawn
	_, status := s.room.State().(core.Status)
	s.drawn = moment{s.room.Game().ID, game.Len(), game.Current().Hash(), s.room.Running(), status, s.room.Opponent().IsComputer()}
	switch {
	case s.drawn == before:
	case s.repliedSince(before):
		// The player did not cause this, so whatever they are in the middle of goes on.
		s.refusal = nil
		if s.viewed == before.plies {
			s.viewed = game.Len()
		}
	default:
		s.viewed, s.premove, s.suggested = game.Len(), nil, opponent.Suggestion(s.room)
		s.panel.entry.drop()
		s.choosing, s.finalPoints, s.asking, s.refusal = false, false, noQuestion, nil
	}
	if s.drawn.game != before.game && (s.drawn.computer || before.computer) {
		s.face(s.room.Opponent())
	}
	s.draw()
}

// Prepare uses the time that the window takes to open.
func (s *Screen) Prepare() { s.board.Prepare() }

// DrawClocks shows the time as of the room's last Tick.
func (s *Screen) DrawClocks() {
	for _, strip := range s.strips {
		strip.clock.show(s.room.Game().Control, s.room.Clock())
	}
}

// Shown returns the position on the board.
func (s *Screen) Shown() *board.Position { return s.shownGame().Position(s.viewed) }

// Still returns the board as it is drawn, for a picture.
func (s *Screen) Still() boardview.Still { return s.board.Still() }

// NameOpenings names the opening from now on. Call it after opening.Load, which is slow.
func (s *Screen) NameOpenings() {
	s.named = true
	s.draw()
}

// SettingsChanged applies the settings at once.
func (s *Screen) SettingsChanged() {
	s.board.SetLook(boardview.LookOf(s.settings.Current()))
	s.previewOpponent()
	s.draw()
}

// Headline says in a few words where the game stands.
func (s *Screen) Headline() string {
	game := s.room.Record()
	switch {
	case !game.Exists():
		return text.Get("headline.ready")
	case s.room.Running():
		return text.Turn(game.Current().Turn())
	case s.room.Stopped():
		return text.Get("headline.stopped")
	default:
		return text.VerdictAgainst(s.room.Opponent(), game.Outcome())
	}
}

func (s *Screen) lookingBack() bool { return s.viewed < s.room.Record().Len() }

func (s *Screen) pointsOnShow() bool {
	_, status := s.room.State().(core.Status)
	return status || s.finalPoints
}

// shownGame is the room's game or, before the first, the position that Start would give.
func (s *Screen) shownGame() record.Record {
	if game := s.room.Record(); game.Exists() {
		return game
	}
	return record.New(s.panel.options.preview())
}

func (s *Screen) draw() {
	game := s.shownGame()
	position := game.Position(s.viewed)
	view := boardview.ViewOf(game, s.viewed)
	if s.room.Running() && !s.lookingBack() {
		s.allowMoves(&view, position)
	}
	if s.pointsOnShow() {
		score := core.ScoreOf(position)
		view.Doubled = score[board.White].Doubled | score[board.Black].Doubled
	}
	s.board.SetView(view)
	for _, strip := range s.strips {
		strip.show(game.UpTo(s.viewed), s.room.Game().Players, s.shownOpponent())
	}
	s.DrawClocks()
	s.panel.draw()
	s.OnDrawn()
}

func (s *Screen) move(request board.Request) {
	if s.lookingBack() && s.room.Running() {
		s.lookAt(s.room.Record().Len())
		return
	}
	if s.room.ComputerToMove() {
		s.moveAhead(request)
		return
	}
	if err := s.room.Move(request); err != nil {
		s.refuse(err)
	}
}

// refuse says why a move was refused, unless all it lacks is the promotion piece.
func (s *Screen) refuse(err error) {
	if missing, ok := errors.AsType[*board.PromotionMissingError](err); ok {
		s.report(nil)
		s.board.AskPromotion(board.Request{From: missing.From, To: missing.To})
		return
	}
	s.report(err)
}

// report shows why something was refused; nil puts the last refusal away.
func (s *Screen) report(err error) {
	s.refusal, s.asking = err, noQuestion
	s.draw()
}

// Attempt reports the error of a call on the room, which has redrawn the screen if it succeeded.
func (s *Screen) Attempt(err error) {
	if err != nil {
		s.report(err)
	}
}

func (s *Screen) lookAt(ply record.Ply) {
	s.viewed = max(0, min(ply, s.room.Record().Len()))
	s.choosing = false
	s.report(nil)
}

func (s *Screen) change(edit func(*settings.Settings)) { s.Attempt(s.settings.Update(edit)) }

func (s *Screen) notice() controls.Message {
	switch {
	case s.refusal != nil:
		return s.refusalMessage()
	case s.asking != noQuestion:
		return s.questionMessage()
	case s.choosing, s.lookingBack():
		return controls.Message{}
	}
	for _, message := range []controls.Message{s.faultMessage(), s.answerMessage(), s.hintMessage(), s.suggestionMessage()} {
		if message.Words != "" {
			return message
		}
	}
	return s.drawGroundMessage()
}
