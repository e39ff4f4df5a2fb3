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
	s := openGame(t, annotated)
	original := s.stored()
	s.Click("d2", "d4")
	s.TypeLine("nf6")
	s.wantAt("d4 Nf6")
	s.wantStored("(1. d4 Nf6)")
	s.keys(fyne.KeyHome)
	s.Press("study.undo")
	s.wantAt("d4")
	s.screen.Commands().Undo.Do()
	if s.stored() != original || s.screen.commands().Undo.Enabled() {
		t.Errorf("after undoing everything the game is %q", s.stored())
	}
}

func TestARefusedMoveSaysWhy(t *testing.T) {
	s := openGame(t, annotated)
	s.Drag("b2", "b5")
	s.WantWords(text.Movement(board.Pawn))
	s.wantAt("")
	s.keys(fyne.KeyRight)
	s.WantNoWords(text.Movement(board.Pawn))
}

func TestAPawnAsksWhatItBecomes(t *testing.T) {
	s := openGame(t, `[SetUp "1"]`+"\n"+`[FEN "8/P6k/8/8/8/8/7P/K7 w - - 0 1"]`+"\n\n1. h3 *")
	s.Click("a7", "a8")
	s.screen.TypedRune('r')
	s.wantStored("(1. a8=R)")
}

func TestThePlayedLineIsProtectedAndSaysSo(t *testing.T) {
	s := openGame(t, annotated)
	original := s.stored()
	s.keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyDelete)
	s.WantWords(text.Get("study.played-line"))
	if menu := s.screen.moveMenu().Items; !menu[0].Disabled || !menu[1].Disabled || menu[2].Label != text.Get("study.played-line") {
		t.Error("the move's menu does not refuse with the reason")
	}
	s.keys(fyne.KeyDown)
	s.Press("study.promote")
	if s.stored() != original {
		t.Errorf("the game became %q", s.stored())
	}
}

func TestPromotingAndDeletingALine(t *testing.T) {
	s := openGame(t, annotated)
	s.keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown)
	s.Press("study.promote")
	s.wantStored("(1... e6) (1... e5 2. Nf3)")
	s.Press("action.delete")
	s.wantAt("e4")
	if strings.Contains(s.stored(), "e6") {
		t.Errorf("the game is still %q", s.stored())
	}
	s.screen.Commands().Undo.Do()
	s.wantAt("e4 e6")
}

func TestAMarkIsSetReplacedAndRemoved(t *testing.T) {
	s := openGame(t, annotated)
	s.keys(fyne.KeyRight)
	s.PressLabel("!")
	s.PressLabel("?!")
	s.wantStored("e4 $6 {")
	s.PressLabel("?!")
	s.wantStored("e4 {")
}

func TestACommentStaysWithItsMove(t *testing.T) {
	for name, end := range map[string]func(*student){
		"Enter":     func(s *student) { s.Key(fyne.KeyReturn) },
		"stepping":  func(s *student) { s.screen.commands().Forward.Run() },
		"leaving":   func(s *student) { s.goTo(screen.Games) },
		"nothing":   func(*student) {},
		"reopening": func(s *student) { s.goTo(screen.StudyGame{Game: s.game}) },
	} {
		t.Run(name, func(t *testing.T) {
			s := openGame(t, annotated)
			s.keys(fyne.KeyRight)
			s.typeComment("Best by test")
			end(s)
			s.wantStored("[%clk 0:03:00] Best by test")
			s.wantStored("[%cal Rg1f3] Sharp.")
		})
	}
}

func TestArrowsAreShownAndKept(t *testing.T) {
	s := openGame(t, annotated)
	s.keys(fyne.KeyRight, fyne.KeyRight)
	s.Click("g1")
	s.Board().MouseDown(&desktop.MouseEvent{PointEvent: s.Over("d2"), Button: desktop.MouseButtonSecondary})
	s.Board().MouseUp(&desktop.MouseEvent{PointEvent: s.Over("d4"), Button: desktop.MouseButtonSecondary})
	s.wantStored("[%cal Rg1f3,Gd2d4] Sharp.")
	s.screen.Commands().Undo.Do()
	if len(s.Board().Shapes()) != 1 {
		t.Errorf("after Undo the board has %v", s.Board().Shapes())
	}
}

func TestAFailedSaveIsToldUntilItWorks(t *testing.T) {
	s := openGame(t, annotated)
	folder := filepath.Join(t.TempDir(), "data")
	apptest.Must(t, os.WriteFile(folder, nil, 0o600))
	blocked := library.New(folder)
	t.Cleanup(blocked.Close)
	s.goTo(bookmark{newCursor(blocked.Analyse(board.Start(board.Standard)), 0)})
	s.TypeLine("e4")
	s.keys(fyne.KeyLeft)
	s.waitForWords(text.Get("study.not-saved"))
	apptest.Must(t, os.Remove(folder))
	s.Press("study.retry")
	s.waitFor(func() bool { return !s.Says(text.Get("study.not-saved")) })
}

func TestAGameChangedElsewhereIsToldOf(t *testing.T) {
	s := openGame(t, annotated)
	apptest.Must(t, newCursor(s.reopen(), 0).play(after(t, "").AppendMoves(nil)[0].Request()))
	s.TypeLine("d4")
	s.keys(fyne.KeyLeft)
	s.waitForWords(text.Get("study.forked"))
}
