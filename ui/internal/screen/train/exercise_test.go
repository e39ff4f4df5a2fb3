package train

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestExerciseFacesTheSolverAndSaysWhereItIsFrom(t *testing.T) {
	d := practising(t, scholars)
	d.WantWords("Find a better move for Black", "3… Nf6 (Blunder)", "Ann", ownName, "2024")
	view := d.Board().View()
	if d.Board().Bottom() != board.Black || view.LastMove != board.At(3, 0).Bit()|board.At(7, 4).Bit() {
		t.Errorf("%v is at the bottom, and the last move is %v", d.Board().Bottom(), view.LastMove)
	}
	if got := d.arrows(); !slices.Equal(got, []string{"g8f6"}) {
		t.Errorf("the arrows are %v, want only the move played", got)
	}
	d.Press("action.study")
	if route, _ := d.ComeBack().(screen.StudyGame); route.At != d.screen.current().start.Current().Hash() || *route.Bottom != board.Black {
		t.Errorf("went to %+v", route)
	}
}

func TestBestMoveIsPraisedAndComesBackTomorrow(t *testing.T) {
	d := practising(t, backRank)
	d.Drag("e1", "e8")
	d.WantWords("Well done", "Re8# is the best move.", "Why not Ra2?", "comes back tomorrow", "1 of 5")
	d.wantAttempts(true)
	if !slices.Equal(d.Heard.Cues, []sound.Cue{sound.Check}) {
		t.Errorf("heard %v", d.Heard.Cues)
	}
	d.Key(fyne.KeyReturn)
	d.WantWords("You solved 1 of 1", "The next one comes back tomorrow.")

	d.comeBackAfter(time.Hour)
	d.WantWords("Nothing is due")
	d.comeBackAfter(24 * time.Hour)
	d.WantWords("From your own games. Due in all: 1")
	d.Press("mistakes.title")
	d.Press("train.practise")
	d.TypeLine("Re8")
	d.WantWords("comes back in 3 days")
}

func TestAnEquallyGoodPromotionIsAcceptedAndTheBestNamed(t *testing.T) {
	d := practising(t, backRank)
	d.Click("b7", "b8")
	if !d.Board().Promoting() {
		t.Fatal("no piece is offered")
	}
	d.Key(fyne.KeyReturn)
	d.WantWords("b8=Q+ is good too", "first choice is Re8#")
	d.wantBoard("b8=Q")
	d.Key(fyne.KeyRight)
	d.wantBoard("b8=Q", "Qd8")
}

func TestWrongMoveIsRefutedOnTheBoardAndTriedAgain(t *testing.T) {
	d := practising(t, backRank)
	d.TypeLine("Ra3")
	d.WantWords("Not Ra3.", text.Refutation(d.screen.current().verdict.Reason))
	d.WantNoWords("Re8")
	d.wantBoard("Ra3", "Qxe1")
	if got := d.arrows(); len(got) == 0 || slices.Contains(got, "d2e1") {
		t.Errorf("the arrows are %v, once the reply has been played", got)
	}
	d.Key(fyne.KeyLeft)
	if !slices.Contains(d.arrows(), "d2e1") {
		t.Errorf("the arrows are %v, without the reply", d.arrows())
	}
	d.Click("h4")
	d.wantBoard()

	d.TypeLine("Ra2")
	d.WantWords("Ra2 is what was played.")
	d.TypeLine("Re8") // straight over the refutation
	d.WantWords("Well done", "comes back in ten minutes")
	d.wantAttempts(false)
	d.Press("train.next")
	d.WantWords("You solved 0 of 1", "today at 12:10")
}

func TestHintsGiveAwayThePieceAndThenTheMove(t *testing.T) {
	d := practising(t, backRank)
	for _, step := range []struct{ words, arrow string }{{"Try your rook on e1. Press Hint again for the move.", "e1e1"}, {"Play Re8#.", "e1e8"}} {
		d.Press("action.hint")
		d.WantWords(step.words)
		if !slices.Contains(d.arrows(), step.arrow) {
			t.Errorf("the arrows are %v, without %s", d.arrows(), step.arrow)
		}
	}
	d.TypeLine("Re8")
	d.wantAttempts(false)
}

func TestSkippingCountsForNothingAndShowingTheAnswerAgainst(t *testing.T) {
	d := practising(t, backRank+scholars)
	d.Key(fyne.KeyReturn)
	d.WantWords("Club *final*", "Find a better move for White")
	d.Press("train.skip")
	d.WantWords("Find a better move for Black")
	d.Press("train.skip")
	d.wantAttempts()

	d.Key(fyne.KeyReturn)
	d.Press("train.show-answer")
	d.WantWords("The best move is Re8#.")
	d.wantBoard("Re8")
	d.wantAttempts(false)
}

func TestIllegalMoveAndFailedEngineAreNotHeldAgainstThePlayer(t *testing.T) {
	d := practising(t, backRank)
	_, refusal := d.screen.current().start.Current().ParseTyped("Qh5")
	d.TypeLine("Qh5")
	d.WantWords(text.Explain(refusal))

	d.analyst.Start = func(context.Context) (engine.Instance, error) { return nil, errors.New("no such engine") }
	d.TypeLine("Ra3")
	d.WantWords("Your move could not be checked.", "no such engine")
	d.wantBoard()
	d.wantAttempts()
}

func TestAJudgementThatComesAfterMovingOnIsDropped(t *testing.T) {
	d := practising(t, backRank+scholars)
	d.Work.Hold()
	d.TypeLine("Ra3")
	d.WantWords("Checking your move…")
	d.wantBoard("Ra3")
	d.Press("train.skip")
	d.Work.Release()
	d.WantNoWords("Ra3")
	d.wantBoard()
	d.wantAttempts()
}

func TestTryAgainDoesNotCountAndKeepsThePracticeWaiting(t *testing.T) {
	d := practising(t, backRank+scholars)
	first := d.screen.current().Exercise.(mistakes.Item)
	d.Press("train.skip")
	d.screen.Router.Go(screen.RetryMistake{Exercise: first.Exercise, Game: first.Origin})
	d.TypeLine("Re8")
	d.WantNoWords("comes back")
	d.Press("train.back-to-review")
	if d.Current() != d.screen {
		t.Error("it did not go back")
	}
	d.wantAttempts()
	d.comeBackAfter(time.Minute)
	d.WantWords("Find a better move for Black")
}

func TestTheClickThatClearsAWrongMovePicksUpThePiece(t *testing.T) {
	d := practising(t, backRank)
	d.TypeLine("Ra3")
	d.Click("e1", "e8")
	d.WantWords("Well done")
}
