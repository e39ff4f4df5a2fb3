package study

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/review"
	"rookery/ui/internal/app"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/reviewview"
)

const (
	beforeBlunder = "e4 e5 Qh5 Nc6 Bc4"
	afterBlunder  = beforeBlunder + " Nf6"
	scholars      = "[Result \"1-0\"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n"
	// missedMate has a fault whose line is not in the game.
	missedMate = "[Result \"0-1\"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qd1 0-1\n"
)

func (s *student) goToMove(plies int) {
	s.Key(fyne.KeyHome)
	for range plies {
		s.Key(fyne.KeyRight)
	}
}

func (s *student) reviewFully() *student {
	s.t.Helper()
	s.Press("review.game")
	s.waitForReview()
	return s
}

func (s *student) waitForReview() {
	s.t.Helper()
	s.waitFor(func() bool { return s.screen.review.account.Finished && !s.screen.review.account.Running })
}

func openReviewed(t *testing.T) *student { return openGame(t, scholars).reviewFully() }

func TestAReviewMarksAndExplainsTheBlunder(t *testing.T) {
	s := openReviewed(t)
	s.goToMove(5)
	s.Press("review.next-mistake")
	s.wantAt(afterBlunder)
	verdict, _ := s.screen.review.account.Verdict()
	s.WantWords("3… Nf6 · Blunder", text.MoveComment(verdict), "%")
	if view := s.Board().View(); view.Mark != review.Blunder || view.Marked.String() != "f6" || len(s.Board().Advice().Shapes) == 0 {
		t.Errorf("the board has the mark %v on %v, and the shapes %v", view.Mark, view.Marked, s.Board().Advice().Shapes)
	}
	if len(uitest.VisibleIn[*canvas.Image](s.screen.panel.notes.moves)) == 0 {
		t.Error("the moves are out of sight, or have no badges")
	}
	s.Press("review.try-again")
	if route, _ := s.ComeBack().(screen.RetryMistake); route.Exercise.Played.SAN != "Nf6" {
		t.Errorf("Try again was given %v", route)
	}
	if !strings.Contains(s.screen.pgn(), "%eval") || strings.Contains(s.stored(), "%eval") {
		t.Errorf("the copy is %s and the stored game %s", s.screen.pgn(), s.stored())
	}
}

func TestAStoredReviewShowsWhenItsGameIsOpened(t *testing.T) {
	s := openReviewed(t)
	s.goTo(screen.Analyse{Start: *after(t, "")})
	s.WantNoWords("accuracy")
	s.goTo(screen.StudyGame{Game: s.game})
	s.waitForWords("accuracy")
}

func TestTheGraphGoesToAMove(t *testing.T) {
	s := openReviewed(t)
	graph := uitest.VisibleIn[*reviewview.Graph](s.Front())[0]
	at := func(ply float32) fyne.PointEvent {
		return fyne.PointEvent{Position: fyne.NewPos(graph.Size().Width*ply/7, 1)}
	}
	graph.MouseDown(&desktop.MouseEvent{PointEvent: at(2), Button: desktop.MouseButtonPrimary})
	s.wantAt("e4 e5")
	graph.Dragged(&fyne.DragEvent{PointEvent: at(9)})
	s.wantAt(afterBlunder + " Qxf7")
}

func TestAReviewCanBeCancelled(t *testing.T) {
	s := openGame(t, "1. e4 e5 *\n", func(config *app.Config) { config.FirstPass = time.Hour })
	s.Press("review.game")
	s.WantWords("Reviewing… 0%")
	s.Press("action.cancel")
	if s.Says("Reviewing") || s.Button(text.Get("review.game")) == nil {
		t.Errorf("the screen says %q", uitest.WordsIn(s.Front()))
	}
}

func TestAReviewContinuesOverMovesThatAreAdded(t *testing.T) {
	s := openGame(t, "1. e4 e5 *\n").reviewFully()
	s.Key(fyne.KeyEnd)
	s.TypeLine("Ba6")
	s.Press("review.continue")
	s.waitForReview()
	s.WantWords("2. Ba6 · Blunder")
}

func TestALineIsSavedOnlyIfItIsEdited(t *testing.T) {
	s := openGame(t, missedMate).reviewFully()
	before := s.stored()
	s.goToMove(6)
	s.Press("review.show-line")
	s.wantAt(afterBlunder + " Qxf7")
	s.keys(fyne.KeyLeft, fyne.KeyRight)
	s.wantAt(afterBlunder + " Qxf7")
	s.Key(fyne.KeyLeft)
	s.TypeLine("Qxf7")
	s.Press("action.delete")
	s.Press("review.leave-line")
	s.wantAt(afterBlunder)
	if s.stored() != before || s.screen.cursor.study.CanUndo() {
		t.Fatalf("looking at the line left %s", s.stored())
	}

	s.Press("review.show-line")
	s.Press("study.moves")
	s.typeComment("Mate")
	s.Key(fyne.KeyReturn)
	s.wantStored("(4. Qxf7# {Mate})")
	s.wantAt(afterBlunder + " Qxf7")
	s.screen.Commands().Undo.Do()
	if s.stored() != before {
		t.Errorf("Undo left %s", s.stored())
	}
	s.wantAt(afterBlunder)
}

func TestTheReviewSurvivesEditingTheTree(t *testing.T) {
	s := openGame(t, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# *\n").reviewFully()
	s.goToMove(5)
	s.TypeLine("g6")
	s.WantWords(text.Get("review.off-game"))
	s.Press("study.promote")
	s.screen.TypedRune('m')
	s.wantAt(afterBlunder)
	s.WantWords("3… Nf6 · Blunder")

	s.Press("action.delete")
	s.WantNoWords("Nf6 · Blunder")
	s.screen.Commands().Undo.Do()
	s.WantWords("3… Nf6 · Blunder")
}

func TestAWideWindowGivesTheReviewAPanel(t *testing.T) {
	s := openReviewed(t)
	s.WantNoWords(text.Mark(review.Sacrifice))
	s.screen.Window.Resize(fyne.NewSize(1850, 1000))
	s.WantWords(text.Mark(review.Sacrifice), "Built-in engine")
	s.PressLabel("3… Nf6")
	s.wantAt(afterBlunder)
	if graphs := uitest.VisibleIn[*reviewview.Graph](s.Front()); len(graphs) != 1 || !s.screen.panel.explorer.Content().Visible() {
		t.Errorf("there are %d graphs, or the explorer is hidden", len(graphs))
	}
}
