package study

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestMovesTriedBecomeVariationsAndCanBeUndone(t *testing.T) {
	d := openGame(t, annotated)
	original := d.stored()
	d.Click("d2", "d4")
	d.TypeLine("nf6")
	d.wantAt("d4 Nf6")
	d.wantStored("(1. d4 Nf6)")
	d.keys(fyne.KeyHome)
	d.Press("study.undo")
	d.wantAt("d4")
	d.screen.Commands().Undo.Do()
	if d.stored() != original || d.screen.commands().Undo.Enabled() {
		t.Errorf("after undoing everything the game is %q", d.stored())
	}
}

func TestARefusedMoveSaysWhy(t *testing.T) {
	d := openGame(t, annotated)
	d.Drag("b2", "b5")
	d.WantWords(text.Movement(board.Pawn))
	d.wantAt("")
	d.keys(fyne.KeyRight)
	d.WantNoWords(text.Movement(board.Pawn))
}

func TestAPawnAsksWhatItBecomes(t *testing.T) {
	d := openGame(t, `[SetUp "1"]`+"\n"+`[FEN "8/P6k/8/8/8/8/7P/K7 w - - 0 1"]`+"\n\n1. h3 *")
	d.Click("a7", "a8")
	d.screen.TypedRune('r')
	d.wantStored("(1. a8=R)")
}

func TestThePlayedLineIsProtectedAndSaysSo(t *testing.T) {
	d := openGame(t, annotated)
	original := d.stored()
	d.keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyDelete)
	d.WantWords(text.Get("correct.try-moves"))
	if menu := d.screen.moveMenu().Items; !menu[0].Disabled || !menu[1].Disabled || menu[2].Label != text.Get("study.played-line") {
		t.Error("the move's menu does not refuse with the reason")
	}
	d.keys(fyne.KeyDown)
	d.Press("study.promote")
	if d.stored() != original {
		t.Errorf("the game became %q", d.stored())
	}
}

func TestPromotingAndDeletingALine(t *testing.T) {
	d := openGame(t, annotated)
	d.keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown)
	d.Press("study.promote")
	d.wantStored("(1... e6) (1... e5 2. Nf3)")
	d.Press("action.delete")
	d.wantAt("e4")
	if strings.Contains(d.stored(), "e6") {
		t.Errorf("the game is still %q", d.stored())
	}
	d.screen.Commands().Undo.Do()
	d.wantAt("e4 e6")
}

func TestAMarkIsSetReplacedAndRemoved(t *testing.T) {
	d := openGame(t, annotated)
	d.keys(fyne.KeyRight)
	d.PressLabel("!")
	d.PressLabel("?!")
	d.wantStored("e4 $6 {")
	d.PressLabel("?!")
	d.wantStored("e4 {")
}

func TestACommentStaysWithItsMove(t *testing.T) {
	for name, end := range map[string]func(*driver){
		"Enter":     func(d *driver) { d.Key(fyne.KeyReturn) },
		"stepping":  func(d *driver) { d.screen.commands().Forward.Run() },
		"leaving":   func(d *driver) { d.goTo(screen.Games) },
		"nothing":   func(*driver) {},
		"reopening": func(d *driver) { d.goTo(screen.StudyGame{Game: d.game}) },
	} {
		t.Run(name, func(t *testing.T) {
			d := openGame(t, annotated)
			d.keys(fyne.KeyRight)
			d.typeComment("Best by test")
			end(d)
			d.wantStored("[%clk 0:03:00] Best by test")
			d.wantStored("[%cal Rg1f3] Sharp.")
		})
	}
}

func TestArrowsAreShownAndKept(t *testing.T) {
	d := openGame(t, annotated)
	d.keys(fyne.KeyRight, fyne.KeyRight)
	d.Click("g1")
	d.Board().MouseDown(&desktop.MouseEvent{PointEvent: d.Over("d2"), Button: desktop.MouseButtonSecondary})
	d.Board().MouseUp(&desktop.MouseEvent{PointEvent: d.Over("d4"), Button: desktop.MouseButtonSecondary})
	d.wantStored("[%cal Rg1f3,Gd2d4] Sharp.")
	d.screen.Commands().Undo.Do()
	if len(d.Board().Shapes()) != 1 {
		t.Errorf("after Undo the board has %v", d.Board().Shapes())
	}
}

func TestAFailedSaveIsToldUntilItWorks(t *testing.T) {
	d := openGame(t, annotated)
	folder := filepath.Join(t.TempDir(), "data")
	apptest.Must(t, os.WriteFile(folder, nil, 0o600))
	blocked := library.New(folder)
	t.Cleanup(blocked.Close)
	d.goTo(bookmark{newCursor(blocked.Analyse(board.Start(board.Standard)), 0)})
	d.TypeLine("e4!")
	d.keys(fyne.KeyLeft)
	d.waitForWords(text.Get("study.not-saved"))
	apptest.Must(t, os.Remove(folder))
	d.Press("action.retry")
	d.waitFor(func() bool { return !d.Says(text.Get("study.not-saved")) })
}

func TestAGameChangedElsewhereIsToldOf(t *testing.T) {
	d := openGame(t, annotated)
	apptest.Must(t, newCursor(d.reopen(), 0).playLine(after(t, "").AppendMoves(nil)[:1]))
	d.TypeLine("d4")
	d.keys(fyne.KeyLeft)
	d.waitForWords(text.Get("study.forked"))
}
