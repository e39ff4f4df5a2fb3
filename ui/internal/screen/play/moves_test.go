package play

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

func TestTypedMoves(t *testing.T) {
	d := started(t, board.Standard, "e4 e7e5 Nf3")
	d.WantWords("e4", "e5", "Nf3")
	for _, refused := range []string{"Nf3", "a7a4", "hello"} {
		_, err := d.Room.Record().Current().ParseTyped(refused)
		d.TypeLine(refused)
		d.WantWords(text.Explain(err))
		d.wantGame(blackToMove, 3)
	}
}

func TestARefusalIsExplainedUntilTheNextMove(t *testing.T) {
	const why = "A pawn moves one square forward, or two on its first move."
	d := started(t, board.KingCapture, "")
	d.Click("b2", "b5")
	d.WantWords(why)
	d.wantGame(whiteToMove, 0)
	d.Click("b2", "b4")
	if d.Says(why) {
		t.Error("the refusal outlasts the next move")
	}
}

func TestPromotionByKeys(t *testing.T) {
	d := started(t, board.KingCapture, "a4 b5 axb5 h6 b6 h5 bxc7 h4")
	d.Click("c7", "d8")
	d.Key(fyne.KeyEscape)
	if d.screen.board.Promoting() {
		t.Error("Escape left the choices on the board")
	}
	d.wantGame(whiteToMove, 8)
	d.Click("c7", "d8")
	d.screen.TypedRune('n')
	d.WantWords("cxd8=N")
}

func TestLookingBackChangesNothing(t *testing.T) {
	d := started(t, board.Standard, "e4 e5 Nf3")
	game := d.Room.Record()
	wheelUp := &fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 25)}
	for _, step := range []struct {
		name string
		do   func()
		want record.Ply
	}{
		{"left", func() { d.Key(fyne.KeyLeft) }, 2},
		{"the wheel", func() { d.screen.board.Scrolled(wheelUp) }, 1},
		{"home", func() { d.Key(fyne.KeyHome) }, 0},
		{"the wheel at the start", func() { d.screen.board.Scrolled(wheelUp) }, 0},
		{"right", func() { d.Key(fyne.KeyRight) }, 1},
		{"end", func() { d.Key(fyne.KeyEnd) }, 3},
		{"a click on a move", func() { d.PressLabel("e5") }, 2},
		{"a click on the board", func() { d.Click("d2", "d4") }, 3},
	} {
		step.do()
		if d.screen.board.View().Placement != game.Position(step.want).Placement() {
			t.Errorf("after %s the board does not show ply %d", step.name, step.want)
		}
		d.wantGame(blackToMove, 3)
	}
}

func TestTheLastMoveAndAnAttackedKingAreMarked(t *testing.T) {
	view := started(t, board.KingCapture, "e4 f6 Qh5 a6").Board().View()
	if want := board.At(4, 7).Bit(); view.Attacked != want {
		t.Errorf("attacked: %x, want e8", view.Attacked)
	}
	if want := board.At(0, 6).Bit() | board.At(0, 5).Bit(); view.LastMove != want {
		t.Errorf("last move: %x, want a7 and a6", view.LastMove)
	}
}

func TestCapturedPiecesFollowThePositionOnShow(t *testing.T) {
	d := started(t, board.Standard, "Nf3 e5 Nxe5 Qe7 a3 Qxe5")
	want := func(side board.Color, captured ...board.Piece) {
		t.Helper()
		if got := capturedBy(side, d.Room.Record().UpTo(d.screen.viewedPly)); !slices.Equal(got, captured) ||
			len(uitest.VisibleIn[*canvas.Image](d.screen.board.Strips[side])) != len(captured) {
			t.Errorf("%v has captured %v, want %v", side, got, captured)
		}
	}
	want(board.White, board.NewPiece(board.Black, board.Pawn))
	want(board.Black, board.NewPiece(board.White, board.Knight))
	d.WantWords("+1.5")
	d.Key(fyne.KeyLeft)
	want(board.Black)
}

func TestHalfTypedTextNeverRunsIntoTheNextMove(t *testing.T) {
	d := started(t, board.Standard, "")
	d.screen.TypedRune('N')
	d.Click("e2", "e4")
	d.TypeLine("f6")
	if entry, _ := d.Room.Record().Entry(2); entry.SAN != "f6" {
		t.Errorf("Black played %q, want f6", entry.SAN)
	}
}

func TestUndoWhileTypingDropsOnlyTheTyping(t *testing.T) {
	d := started(t, board.Standard, "e4")
	d.screen.TypedRune('N')
	d.screen.Commands().Undo.Run()
	d.wantGame("Black to move", 1)
	if d.screen.board.Entry.Text != "" {
		t.Errorf("the field still holds %q", d.screen.board.Entry.Text)
	}
}

func TestTypedPromotionWithoutAPieceOpensTheChoice(t *testing.T) {
	d := started(t, board.Standard, "a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6")
	d.TypeLine("bxa8")
	d.screen.TypedRune('n')
	if entry, _ := d.Room.Record().Entry(9); entry.SAN != "bxa8=N" {
		t.Errorf("White played %q, want bxa8=N", entry.SAN)
	}
}

func TestMovesCanBeTypedWhereverTabLands(t *testing.T) {
	for tabs := range 12 {
		d := started(t, board.Standard, "e4")
		for range tabs + 1 {
			d.screen.Window.Canvas().FocusNext()
		}
		d.play("e5")
	}
}

func TestAPieceReleasedOffTheBoardIsPutBack(t *testing.T) {
	d := started(t, board.Standard, "")
	d.Drag("e2", uitest.OffTheBoard)
	d.Click("e4")
	d.wantGame("White to move", 0)
}
