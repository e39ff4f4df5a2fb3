package editor

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/screen/screentest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

const (
	kingsAndRook = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
	cancelled    = "cancelled"
)

type driver struct {
	*screentest.Rig
	screen *Screen
	t      *testing.T
}

func editKingsAndRook(t *testing.T) *driver {
	t.Helper()
	rig := screentest.Show(t, apptest.Open(t, t.TempDir()), screen.EditFEN{FEN: kingsAndRook}, Entry)
	return &driver{rig, rig.Current().(*Screen), t}
}

func (d *driver) trayPiece(piece board.Piece) *trayPiece {
	inTray := uitest.VisibleIn[*trayPiece](d.Front())
	return inTray[slices.IndexFunc(inTray, func(s *trayPiece) bool { return s.piece == piece })]
}

// dragFromTray begins with a press, as every drag in a real window does.
func (d *driver) dragFromTray(side board.Color, kind board.Kind, square string) {
	from := d.trayPiece(board.NewPiece(side, kind))
	from.Press()
	from.Dragged(&fyne.DragEvent{PointEvent: d.Over(square)})
	from.DragEnd()
}

func (d *driver) wantFEN(want string) {
	d.t.Helper()
	setup, err := board.ParseSetup(board.Standard, want)
	apptest.Must(d.t, err)
	if got := d.Field("editor.fen").Text; got != want || d.Board().View().Placement != setup.Placement {
		d.t.Errorf("the field holds %q, want it and the board to show %q", got, want)
	}
}

// wantAnswer checks how the editor was left: with a FEN to play from, cancelled, or not at all.
func (d *driver) wantAnswer(want string) {
	d.t.Helper()
	var got string
	switch route := d.ComeBack().(type) {
	case screen.PlayFrom:
		got = route.Position.FEN()
	case screen.Name:
		got = cancelled
	}
	if got != want {
		d.t.Errorf("finished with %q, want %q", got, want)
	}
}

func (d *driver) wantProblem(words string) {
	d.t.Helper()
	d.WantWords(words)
	if !d.Button(text.Get("editor.play")).Disabled() {
		d.t.Errorf("Start is enabled despite %q", words)
	}
	d.Key(fyne.KeyReturn)
	d.wantAnswer("")
}

func impossible(problem board.SetupProblem, side board.Color) string {
	return text.Explain(&board.SetupError{Problem: problem, Color: side})
}

func TestPiecesAreDraggedOnAboutAndOff(t *testing.T) {
	d := editKingsAndRook(t)
	d.dragFromTray(board.Black, board.Queen, "h8")
	d.wantFEN("4k2q/8/8/8/8/8/8/R3K3 w - - 0 1")
	d.Drag("h8", "b5")
	d.wantFEN("4k3/8/8/1q6/8/8/8/R3K3 w - - 0 1")
	d.Drag("a1", uitest.OffTheBoard)
	d.Choose(text.Turn(board.Black))
	d.Press("editor.play")
	d.wantAnswer("4k3/8/8/1q6/8/8/8/4K3 b - - 0 1")
}

func TestAChosenTrayPieceIsPlacedAndRemovedByClicks(t *testing.T) {
	d := editKingsAndRook(t)
	d.trayPiece(board.NewPiece(board.White, board.Pawn)).Press()
	d.Click("a2", "b2", "c2", "b2")
	d.wantFEN("4k3/8/8/8/8/8/P1P5/R3K3 w - - 0 1")
	d.trayPiece(board.NoPiece).Press()
	d.Click("a1")
	d.wantFEN("4k3/8/8/8/8/8/P1P5/4K3 w - - 0 1")

	d.Key(fyne.KeyEscape)
	d.wantAnswer("")
	d.Key(fyne.KeyEscape)
	d.wantAnswer(cancelled)
}

func TestAProblemComesAndGoesWithTheEdit(t *testing.T) {
	d, noKing := editKingsAndRook(t), impossible(board.KingMissing, board.Black)
	d.Drag("e8", uitest.OffTheBoard)
	d.wantProblem(noKing)
	d.dragFromTray(board.Black, board.King, "a8")
	d.wantProblem(impossible(board.WaitingInCheck, board.Black))
	d.Choose(text.Rules(board.KingCapture))
	d.Press("editor.play")
	d.wantAnswer("k7/8/8/8/8/8/8/R3K3 w - - 0 1")
}

func TestEveryProblemIsShown(t *testing.T) {
	d := editKingsAndRook(t)
	for fen, words := range map[string]string{
		"4k3/8/8/8/8/8/8/R7 w":           impossible(board.KingMissing, board.White),
		"k3k3/8/8/8/8/8/8/4K3 w":         impossible(board.TooManyKings, board.Black),
		"4k3/8/8/8/8/8/8/P3K3 w":         impossible(board.PawnOnBackRank, board.White),
		"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w":  impossible(board.TooManyPawns, board.White),
		"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w": impossible(board.TooManyPieces, board.White),
		"k3r3/8/8/b7/8/5n2/8/4K3 w":      impossible(board.TooManyChecks, board.White),
		"R3k3/8/4K3/8/8/8/8/8 b":         text.Get("editor.already-over"),
		"4k3/8/8/8/8/8/8/R3K3 x":         text.Explain(&board.FENError{Field: board.FENTurn, Text: "x"}),
	} {
		d.Fill("editor.fen", fen)
		d.wantProblem(words)
	}
}

func TestAPastedFENIsTakenWhole(t *testing.T) {
	const fen = "r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 23"
	d := editKingsAndRook(t)
	fyne.CurrentApp().Clipboard().SetContent("  " + fen + "\r\n")
	d.Press("editor.paste")
	d.wantFEN(fen)
	d.Key(fyne.KeyReturn)
	d.wantAnswer(fen)
}

func TestClearAndReset(t *testing.T) {
	d, start := editKingsAndRook(t), board.Start(board.Standard)
	d.Press("editor.clear")
	d.wantFEN("8/8/8/8/8/8/8/8 w - - 0 1")
	d.Press("editor.reset")
	d.wantFEN(start.FEN())
}

func TestCastlingBoxesFollowThePieces(t *testing.T) {
	d := editKingsAndRook(t)
	short, long := d.screen.form.rights[castlingRight{board.White, true}], d.screen.form.rights[castlingRight{board.White, false}]
	if !short.Disabled() || long.Disabled() {
		t.Error("only the wing with a rook should be offered")
	}
	test.Tap(long)
	d.wantFEN("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1")
	test.Tap(long)
	d.wantFEN(kingsAndRook)

	test.Tap(long)
	d.Drag("e1", "d1")
	if long.Checked || !long.Disabled() {
		t.Error("the right outlasts the king's place")
	}
	d.Choose(text.Rules(board.KingCapture))
	if len(uitest.VisibleIn[*widget.Check](d.Front())) > 0 {
		t.Error("castling is offered under King capture")
	}
}

func TestAnyPossiblePositionGoesToAnalysis(t *testing.T) {
	const mate = "R3k3/8/4K3/8/8/8/8/8 b - - 0 1"
	d := editKingsAndRook(t)
	d.Press("editor.clear")
	if !d.Button(text.Get("editor.analyse")).Disabled() {
		t.Error("an empty board can be analysed")
	}
	d.Fill("editor.fen", mate)
	d.Press("editor.analyse")
	if route, _ := d.ComeBack().(screen.Analyse); route.Start.FEN() != mate {
		t.Errorf("went to %s", route.Start.FEN())
	}
}
