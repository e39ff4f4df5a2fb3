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
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestExerciseFacesTheSolverAndSaysWhereItIsFrom(t *testing.T) {
	p := practising(t, scholars)
	p.WantWords("Find a better move for Black", "3… Nf6 (Blunder)", "Ann", ownName, "2024")
	view := p.Board().View()
	if p.Board().Bottom() != board.Black || view.LastMove != board.At(3, 0).Bit()|board.At(7, 4).Bit() {
		t.Errorf("%v is at the bottom, and the last move is %v", p.Board().Bottom(), view.LastMove)
	}
	if got := p.arrows(); !slices.Equal(got, []string{"g8f6"}) {
		t.Errorf("the arrows are %v, want only the move played", got)
	}
	p.Press("action.study")
	if route, _ := p.ComeBack().(screen.StudyGame); route.At != p.screen.drill().Position().Hash() || *route.Bottom != board.Black {
		t.Errorf("went to %+v", route)
	}
}

func TestBestMoveIsPraisedAndComesBackTomorrow(t *testing.T) {
	p := practising(t, backRank)
	p.Drag("e1", "e8")
	p.WantWords("Well done", "Re8# is the best move.", "Why not Ra2?", "comes back tomorrow", "1 of 5")
	p.wantAttempts(true)
	if !slices.Equal(p.Heard.Cues, []sound.Cue{sound.Check}) {
		t.Errorf("heard %v", p.Heard.Cues)
	}
	p.Key(fyne.KeyReturn)
	p.WantWords("You solved 1 of 1", "The next one comes back tomorrow.")

	p.comeBackAfter(time.Hour)
	p.WantNoWords("Find a better move")
	p.comeBackAfter(24 * time.Hour)
	p.TypeLine("Re8")
	p.WantWords("comes back in 3 days")
}

func TestAnEquallyGoodPromotionIsAcceptedAndTheBestNamed(t *testing.T) {
	p := practising(t, backRank)
	p.Click("b7", "b8")
	if !p.Board().Promoting() {
		t.Fatal("no piece is offered")
	}
	p.Key(fyne.KeyReturn)
	p.WantWords("b8=Q+ is good too", "first choice is Re8#")
	p.wantBoard("b8=Q")
	p.Key(fyne.KeyRight)
	p.wantBoard("b8=Q", "Qd8")
}

func TestWrongMoveIsRefutedOnTheBoardAndTriedAgain(t *testing.T) {
	p := practising(t, backRank)
	p.TypeLine("Ra3")
	p.WantWords("Not Ra3.", text.Refutation(p.screen.drill().answer.Reason))
	p.WantNoWords("Re8")
	p.wantBoard("Ra3", "Qxe1")
	if got := p.arrows(); len(got) == 0 || slices.Contains(got, "d2e1") {
		t.Errorf("the arrows are %v, once the reply has been played", got)
	}
	p.Key(fyne.KeyLeft)
	if !slices.Contains(p.arrows(), "d2e1") {
		t.Errorf("the arrows are %v, without the reply", p.arrows())
	}
	p.Click("h4")
	p.wantBoard()

	p.TypeLine("Ra2")
	p.WantWords("Ra2 is what was played.")
	p.TypeLine("Re8") // straight over the refutation
	p.WantWords("Well done", "comes back in a few minutes")
	p.wantAttempts(false)
	p.Press("train.next")
	p.WantWords("You solved 0 of 1", "today at 12:10")
}

func TestHintsGiveAwayThePieceAndThenTheMove(t *testing.T) {
	p := practising(t, backRank)
	for _, step := range []struct{ words, arrow string }{{"Try your rook on e1. Press Hint again for the move.", "e1e1"}, {"Play Re8#.", "e1e8"}} {
		p.Press("action.hint")
		p.WantWords(step.words)
		if !slices.Contains(p.arrows(), step.arrow) {
			t.Errorf("the arrows are %v, without %s", p.arrows(), step.arrow)
		}
	}
	p.TypeLine("Re8")
	p.wantAttempts(false)
}

func TestSkippingCountsForNothingAndShowingTheAnswerAgainst(t *testing.T) {
	p := practising(t, backRank+scholars)
	p.Key(fyne.KeyReturn)
	p.WantWords("Club *final*", "Find a better move for White")
	p.Press("train.skip")
	p.WantWords("Find a better move for Black")
	p.Press("train.skip")
	p.wantAttempts()

	p.Key(fyne.KeyReturn)
	p.Press("train.show-answer")
	p.WantWords("The best move is Re8#.")
	p.wantBoard("Re8")
	p.wantAttempts(false)
}

func TestIllegalMoveAndFailedEngineAreNotHeldAgainstThePlayer(t *testing.T) {
	p := practising(t, backRank)
	_, refusal := p.screen.drill().Position().ParseTyped("Qh5")
	p.TypeLine("Qh5")
	p.WantWords(text.Explain(refusal))

	p.analyst.Start = func(context.Context) (engine.Instance, error) { return nil, errors.New("no such engine") }
	p.TypeLine("Ra3")
	p.WantWords("Your move could not be checked.", "no such engine")
	p.wantBoard()
	p.wantAttempts()
}

func TestAJudgementThatComesAfterMovingOnIsDropped(t *testing.T) {
	p := practising(t, backRank+scholars)
	p.Work.Hold()
	p.TypeLine("Ra3")
	p.WantWords("Checking your move…")
	p.wantBoard("Ra3")
	p.Press("train.skip")
	p.Work.Release()
	p.WantNoWords("Ra3")
	p.wantBoard()
	p.wantAttempts()
}

func TestTryAgainDoesNotCountAndKeepsTheRoundWaiting(t *testing.T) {
	p := practising(t, backRank+scholars)
	first := p.screen.drill().Item
	p.Press("train.skip")
	p.screen.Router.Go(screen.RetryMistake{Exercise: first.Exercise, Game: first.Origin})
	p.TypeLine("Re8")
	p.WantNoWords("comes back")
	p.Press("train.back-to-review")
	if p.Current() != p.screen {
		t.Error("it did not go back")
	}
	p.wantAttempts()
	p.comeBackAfter(time.Minute)
	p.WantWords("Find a better move for Black")
}
