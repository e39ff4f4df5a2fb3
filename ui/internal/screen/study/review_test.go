package study

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/explain"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/reviewview"
)

const (
	beforeBlunder = "e4 e5 Qh5 Nc6 Bc4"
	afterBlunder  = beforeBlunder + " Nf6"
	scholars      = "[Result \"1-0\"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n"
	// missedMate has a bad move whose line is not in the game.
	missedMate = "[Result \"0-1\"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qd1 0-1\n"
)

func (d *driver) goToMove(plies int) {
	d.Key(fyne.KeyHome)
	for range plies {
		d.Key(fyne.KeyRight)
	}
}

func (d *driver) reviewFully() *driver {
	d.t.Helper()
	d.Press("review.game")
	d.waitForReview()
	return d
}

func (d *driver) waitForReview() {
	d.t.Helper()
	d.waitFor(func() bool { return d.screen.review.model.Finished && !d.screen.review.model.Running })
}

func openReviewed(t *testing.T) *driver { return openGame(t, scholars).reviewFully() }

func TestAReviewMarksAndExplainsTheBlunder(t *testing.T) {
	d := openReviewed(t)
	d.goToMove(5)
	d.Press("review.next-mistake")
	d.wantAt(afterBlunder)
	move, _ := d.screen.review.model.CurrentMove()
	d.WantWords("3… Nf6 · Blunder", text.MoveComment(move), "%")
	if view := d.Board().View(); view.Mark != review.Blunder || view.Marked.String() != "f6" || len(d.Board().AutoShapes().Shapes) == 0 {
		t.Errorf("the board has the mark %v on %v, and the shapes %v", view.Mark, view.Marked, d.Board().AutoShapes().Shapes)
	}
	if len(uitest.VisibleIn[*canvas.Image](d.screen.panel.notes.moves)) == 0 {
		t.Error("the moves are out of sight, or have no badges")
	}
	d.Press("review.try-again")
	if route, _ := d.ComeBack().(screen.RetryMistake); route.Exercise.Played.SAN != "Nf6" {
		t.Errorf("Try again was given %v", route)
	}
	if !strings.Contains(d.copied(), "%eval") || strings.Contains(d.stored(), "%eval") {
		t.Errorf("the copy is %s and the stored game %s", d.copied(), d.stored())
	}
}

func TestAStoredReviewShowsWhenItsGameIsOpened(t *testing.T) {
	d := openReviewed(t)
	d.goTo(screen.Analyse{Start: *after(t, "")})
	d.WantNoWords("accuracy")
	d.goTo(screen.StudyGame{Game: d.game})
	d.waitForWords("accuracy")
}

func TestTheGraphGoesToAMove(t *testing.T) {
	d := openReviewed(t)
	graph := uitest.VisibleIn[*reviewview.Graph](d.Front())[0]
	at := func(ply float32) fyne.PointEvent {
		return fyne.PointEvent{Position: fyne.NewPos(graph.Size().Width*ply/7, 1)}
	}
	graph.MouseDown(&desktop.MouseEvent{PointEvent: at(2), Button: desktop.MouseButtonPrimary})
	d.wantAt("e4 e5")
	graph.Dragged(&fyne.DragEvent{PointEvent: at(9)})
	d.wantAt(afterBlunder + " Qxf7")
}

func TestAReviewCanBeCancelled(t *testing.T) {
	d := openGame(t, "1. e4 e5 *\n", func(config *app.Config) { config.FirstPass = time.Hour })
	d.Press("review.game")
	d.WantWords("Reviewing… 0%")
	d.Press("action.cancel")
	if d.Says("Reviewing") || d.Button(text.Get("review.game")) == nil {
		t.Errorf("the screen says %q", uitest.WordsIn(d.Front()))
	}
}

func TestAReviewContinuesOverMovesThatAreAdded(t *testing.T) {
	d := openGame(t, "1. e4 e5 *\n").reviewFully()
	d.Key(fyne.KeyEnd)
	d.TypeLine("Ba6")
	d.Press("review.continue")
	d.waitForReview()
	d.WantWords("2. Ba6 · Blunder")
}

func TestALineIsSavedOnlyIfItIsEdited(t *testing.T) {
	d := openGame(t, missedMate).reviewFully()
	before := d.stored()
	d.goToMove(6)
	d.Press("review.show-line")
	d.wantAt(afterBlunder + " Qxf7")
	d.keys(fyne.KeyLeft, fyne.KeyRight)
	d.wantAt(afterBlunder + " Qxf7")
	d.Key(fyne.KeyLeft)
	d.TypeLine("Qxf7")
	d.Press("action.delete")
	d.Press("review.leave-line")
	d.wantAt(afterBlunder)
	if d.stored() != before || d.screen.cursor.study.CanUndo() {
		t.Fatalf("looking at the line left %s", d.stored())
	}

	d.Press("review.show-line")
	d.Press("study.moves")
	d.typeComment("Mate")
	d.Key(fyne.KeyReturn)
	d.wantStored("(4. Qxf7# {Mate})")
	d.wantAt(afterBlunder + " Qxf7")
	d.screen.Commands().Undo.Do()
	if d.stored() != before {
		t.Errorf("Undo left %s", d.stored())
	}
	d.wantAt(afterBlunder)
}

func TestTheReviewSurvivesEditingTheTree(t *testing.T) {
	d := openGame(t, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# *\n").reviewFully()
	d.goToMove(5)
	d.TypeLine("g6")
	d.WantWords(text.Get("review.off-game"))
	d.Press("study.promote")
	d.screen.TypedRune('m')
	d.wantAt(afterBlunder)
	d.WantWords("3… Nf6 · Blunder")

	d.Press("action.delete")
	d.WantNoWords("Nf6 · Blunder")
	d.screen.Commands().Undo.Do()
	d.WantWords("3… Nf6 · Blunder")
}

func TestAWideWindowGivesTheReviewAPanel(t *testing.T) {
	d := openReviewed(t)
	d.WantNoWords(text.Mark(review.Sacrifice))
	d.screen.Window.Resize(fyne.NewSize(1850, 1000))
	d.WantWords(text.Mark(review.Sacrifice), "Built-in engine")
	d.PressLabel("3… Nf6")
	d.wantAt(afterBlunder)
	if graphs := uitest.VisibleIn[*reviewview.Graph](d.Front()); len(graphs) != 1 {
		t.Errorf("there are %d graphs", len(graphs))
	}
	d.Press("study.explorer")
	d.waitForWords("1 game")
	d.WantWords("!?")
	d.screen.Window.Resize(fyne.NewSize(800, 600))
	d.WantWords("1 game")
	d.WantNoWords(text.Mark(review.Sacrifice))
}

func TestAReviewBeginsWithTheStoryOfTheSideAtTheBottom(t *testing.T) {
	d := openReviewed(t)
	d.Key(fyne.KeyHome)
	d.WantWords("White's accuracy", text.Get("story.opening.ended"), "3… Nf6")
	d.Press("action.flip")
	d.WantWords("Black's accuracy", text.Get("story.practise"), text.MistakeKind(explain.AllowsMate))
	d.Press("train.practise")
	if route, _ := d.ComeBack().(screen.PractiseReview); len(route.Items) != 1 || route.Items[0].Played.SAN != "Nf6" || route.Own {
		t.Errorf("Practise was given %+v", route)
	}
	d.goToMove(1)
	d.WantNoWords("Black's accuracy")
}

func TestABlunderShowsTheBetterMoveBesideWhatItAllows(t *testing.T) {
	d := openReviewed(t)
	d.goToMove(6)
	move, _ := d.screen.review.model.CurrentMove()
	before := d.screen.review.model.Review.Game.Position(move.Ply - 1)
	better, err := before.ParseTyped(move.Reason.Better.SAN)
	apptest.Must(t, err)
	drawn := d.screen.board.AutoShapes().Shapes
	if !slices.Contains(drawn, record.Shape{Color: 'G', From: better.From(), To: better.To()}) || drawn[0].Color != 'R' {
		t.Errorf("for %s the board has %v", move.Reason.Better.SAN, drawn)
	}
}
