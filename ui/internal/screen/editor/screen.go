// Package editor is the screen where a position is set up, by hand or from a FEN.
package editor

import (
	"cmp"
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// Entry lists the screen.
var Entry = screen.Entry{Name: screen.Editor, Parent: screen.Play, New: func(env *screen.Env) screen.Screen { return &Screen{Env: env} }}

// Screen is a board on which anything may be put anywhere.
type Screen struct {
	screen.Base
	*screen.Env

	setup    board.Setup
	fenErr   error // why the FEN being typed cannot be read
	painting *trayPiece
	// rightsDropped means that the FEN claims castling rights which cannot exist.
	rightsDropped bool
	// analysed leads back to the position that has gone to analysis, or is nil.
	analysed screen.Route

	board   *boardview.Board
	form    *form
	content *fyne.Container
}

// Build implements screen.Screen.
func (s *Screen) Build(ctx context.Context) fyne.CanvasObject {
	s.board, s.painting = boardview.New(boardview.Look{}), nil
	s.board.OnMove = s.move
	s.board.OnRemove = func(square board.Square) { s.put(board.NoPiece, square) }
	s.form = newForm(s)
	trays := [2]fyne.CanvasObject{newTray(s, board.White), newTray(s, board.Black)}
	s.content = boardpane.Layout(s.board, trays, trayHeight, s.form.content, boardpane.Extras{})
	s.SettingsChanged.Subscribe(ctx, s.applySettings)
	s.applySettings()
	if s.Router.Unfinished(screen.Editor) {
		s.edited()
	}
	return s.content
}

// Enter implements screen.Screen. It begins from Play's board, unless a position was left unfinished.
func (s *Screen) Enter(_ context.Context, route screen.Route) error {
	if !s.Router.Unfinished(screen.Editor) {
		s.paintWith(nil)
		s.reset(s.Router.Screen(screen.Play).Position().Setup())
	}
	s.analysed = nil
	switch route := route.(type) {
	case screen.EditFEN:
		s.paste(route.FEN)
	case screen.EditPosition:
		s.reset(route.Position.Setup())
	}
	return nil
}

// Bookmark implements screen.Screen.
func (s *Screen) Bookmark() screen.Route { return s.analysed }

func (s *Screen) paste(fen string) {
	s.form.fen.Fill(text.OneLine(strings.TrimSpace(fen)))
	s.readFEN()
}

// Headline implements screen.Screen.
func (*Screen) Headline() string { return text.Get("editor.title") }

// applySettings turns animation off, since pieces that are put down never slide.
func (s *Screen) applySettings() {
	look := boardview.LookOf(s.Settings.Current())
	look.Animation = false
	s.board.SetLook(look)
}

// TypedKey goes on to the game with Enter, and cancels with Escape.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	switch key := event.Name; {
	case key == fyne.KeyReturn, key == fyne.KeyEnter:
		s.start()
	case key != fyne.KeyEscape:
	case s.painting != nil || s.Window.Canvas().Focused() != nil:
		s.paintWith(nil)
		s.Window.Canvas().Unfocus()
	default:
		s.Router.Back()
	}
}

func (s *Screen) move(request board.Request) {
	piece := s.setup.Placement[request.From]
	s.setup.Placement[request.From] = board.NoPiece
	s.put(piece, request.To)
}

// put also clears en passant and the half-move clock, which no longer apply.
func (s *Screen) put(piece board.Piece, square board.Square) {
	s.setup.Placement[square] = piece
	s.setup.EnPassant, s.setup.HalfMoves = board.NoSquare, 0
	s.edited()
}

// paintWith makes clicks on the board place a piece from the tray, or with nil move pieces again.
func (s *Screen) paintWith(chosen *trayPiece) {
	if s.painting != nil {
		s.painting.SetSelected(false)
	}
	s.painting, s.board.OnPaint = chosen, nil
	s.board.Cancel()
	if chosen == nil {
		return
	}
	chosen.SetSelected(true)
	s.board.OnPaint = func(square board.Square) {
		if s.setup.Placement[square] == chosen.piece {
			s.put(board.NoPiece, square)
		} else {
			s.put(chosen.piece, square)
		}
	}
}

func (s *Screen) reset(to board.Setup) {
	s.setup = to
	s.edited()
}

func (s *Screen) flip() {
	s.board.SetBottom(s.board.Bottom().Other())
	controls.Arrange(s.content)
}

func (s *Screen) edited() {
	shown := s.setup
	if position, err := s.setup.Position(); err == nil {
		shown = position.Setup()
	}
	s.fenErr, s.rightsDropped = nil, false
	s.form.fen.Fill(shown.FEN())
	s.draw()
}

func (s *Screen) readFEN() {
	setup, err := board.ParseSetup(s.setup.Rules, s.form.fen.Text)
	s.fenErr = err
	if err == nil {
		s.setup = setup
		s.rightsDropped = setup.Castling.Count() < rightsIn(s.form.fen.Text)
	}
	s.draw()
}

// rightsIn counts the castling rights that a FEN claims.
func rightsIn(fen string) int {
	const castlingField = 2
	fields := strings.Fields(fen)
	if len(fields) <= castlingField {
		return 0
	}
	return len(strings.Trim(fields[castlingField], "-"))
}

func (s *Screen) draw() {
	view := boardview.View{Placement: s.setup.Placement}
	for square := range board.NoSquare {
		if view.Placement[square] != board.NoPiece {
			view.Movable |= square.Bit()
		}
	}
	s.board.SetView(view)
	_, problem := s.position()
	s.form.draw(problem)
}

// possible returns what was set up, or why that is no position.
func (s *Screen) possible() (board.Position, error) {
	position, err := s.setup.Position()
	return position, cmp.Or(s.fenErr, err)
}

// position returns what was set up, or in words why no game can start from it.
func (s *Screen) position() (position board.Position, problem string) {
	position, err := s.possible()
	if err != nil {
		return position, text.Explain(err)
	}
	game := record.New(position)
	if outcome := game.OutcomeByRules(); outcome.Decided() {
		return position, text.Get("editor.already-over") + " " + text.Reason(game.WithOutcome(outcome))
	}
	return position, ""
}

func (s *Screen) start() {
	if position, problem := s.position(); problem == "" {
		s.Router.Go(screen.PlayFrom{Position: position})
	}
}

func (s *Screen) analyse() {
	if position, err := s.possible(); err == nil {
		s.analysed = screen.EditPosition{Position: position}
		s.Router.Finish(screen.Editor)
		s.Router.Go(screen.Analyse{Start: position})
	}
}
