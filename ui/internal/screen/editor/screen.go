// Package editor is the screen where a position is set up, by hand or from a FEN.
package editor

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// Screen is a board on which anything may be put anywhere.
type Screen struct {
	settings *settings.File
	canvas   fyne.Canvas
	finished func(start *board.Position)

	setup    board.Setup
	unread   error // why the FEN being typed cannot be read
	painting *spare
	// rightsDropped means that the FEN claims castling rights which cannot exist.
	rightsDropped bool

	board   *boardview.Board
	form    *form
	content *fyne.Container
}

// New returns the screen. It calls finished with the position to start from, or
// with nil if the player cancels.
func New(chosen *settings.File, canvas fyne.Canvas, finished func(start *board.Position)) *Screen {
	s := &Screen{settings: chosen, canvas: canvas, finished: finished, board: boardview.New(boardview.Look{})}
	s.board.OnMove = s.move
	s.board.OnRemove = func(square board.Square) { s.put(board.NoPiece, square) }
	s.form = newForm(s)
	trays := [2]fyne.CanvasObject{newTray(s, board.White), newTray(s, board.Black)}
	s.content = boardview.NewTable(s.board, trays, trayHeight, s.form.content)
	return s
}

// Content returns the screen's widgets.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Headline names the screen.
func (*Screen) Headline() string { return text.Get("editor.title") }

// SettingsChanged redraws the board. Pieces that are put down never slide.
func (s *Screen) SettingsChanged() {
	look := boardview.LookOf(s.settings.Current())
	look.Animation = false
	s.board.SetLook(look)
}

// Edit begins from a set-up, which need not be valid.
func (s *Screen) Edit(from board.Setup) {
	s.SettingsChanged()
	s.paintWith(nil)
	s.reset(from)
}

// Setup returns what is on the board.
func (s *Screen) Setup() board.Setup { return s.setup }

// Paste takes a FEN.
func (s *Screen) Paste(fen string) {
	s.form.fen.Fill(text.OneLine(strings.TrimSpace(fen)))
	s.readFEN()
}

// TypedKey starts the game with Enter, and cancels with Escape.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	switch key := event.Name; {
	case key == fyne.KeyReturn, key == fyne.KeyEnter:
		s.start()
	case key != fyne.KeyEscape:
	case s.painting != nil || s.canvas.Focused() != nil:
		s.paintWith(nil)
		s.canvas.Unfocus()
	default:
		s.finished(nil)
	}
}

// TypedRune ignores typing outside the FEN field.
func (*Screen) TypedRune(rune) {}

func (s *Screen) move(request board.Request) {
	piece := s.setup.Placement[request.From]
	s.setup.Placement[request.From] = board.NoPiece
	s.put(piece, request.To)
}

// put also forgets the last move, which the position no longer follows from.
func (s *Screen) put(piece board.Piece, square board.Square) {
	s.setup.Placement[square] = piece
	s.setup.EnPassant, s.setup.HalfMoves = board.NoSquare, 0
	s.edited()
}

// paintWith makes clicks on the board place a spare piece, or with nil move pieces again.
func (s *Screen) paintWith(chosen *spare) {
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
	s.unread, s.rightsDropped = nil, false
	s.form.fen.Fill(shown.FEN())
	s.draw()
}

func (s *Screen) readFEN() {
	setup, err := board.ParseSetup(s.setup.Rules, s.form.fen.Text)
	s.unread = err
	if err == nil {
		s.setup = setup
		s.rightsDropped = rightsIn(setup.FEN()) < rightsIn(s.form.fen.Text)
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

// position returns what was set up, or in words why no game can start from it.
func (s *Screen) position() (position board.Position, problem string) {
	position, err := s.setup.Position()
	err = cmp.Or(s.unread, err)
	if err != nil {
		return position, text.Explain(err)
	}
	game := record.New(position)
	if verdict := game.Verdict(); verdict.Decided() {
		return position, text.Get("editor.already-over") + " " + text.Reason(game.WithOutcome(verdict))
	}
	return position, ""
}

func (s *Screen) start() {
	if position, problem := s.position(); problem == "" {
		s.finished(&position)
	}
}

// Refuse says why the game could not be started.
func (s *Screen) Refuse(err error) {
	s.form.notice.Say(controls.Message{Words: text.Explain(err), Problem: true})
}
