package study

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/text"
)

func TestTheEditMenuKeepsItsItemsInPlace(t *testing.T) {
	d := openGame(t, scoresheet+"1. e4 e5 (1... c5) 1-0")
	labels := func() (all []string) {
		for _, item := range d.screen.editMenu().Items {
			all = append(all, item.Label)
		}
		return all
	}
	usual := labels()
	for _, typed := range []string{"1. e4 c5", "1. e4 e5 2. Nf4 Nc6"} {
		d.TypeLine(typed)
		if got := labels(); !slices.Equal(got, usual) {
			t.Errorf("after %s it has %q", typed, got)
		}
	}
}

func TestDeletingSeveralMovesSaysHowManyAndOffersUndo(t *testing.T) {
	d := openGame(t, scoresheet+"1-0")
	d.TypeLine("1. e4 e5 2. Nf4 Nc6 (2... d6) 3. Bb5")
	whole := d.stored()
	for deleted, remove := range map[string]func(){
		"Deleted 4 half-moves.": func() { d.pick(d.screen.editMenu(), "correct.discard") },
		"Deleted 5 half-moves.": func() { d.Press("action.delete") },
	} {
		remove()
		d.WantWords(deleted)
		d.screen.feedback.Actions[0].Run()
		if d.stored() != whole {
			t.Errorf("Undo gives %s", d.stored())
		}
	}
	// Undo would now take back the comment.
	d.Press("action.delete")
	d.typeComment("Hm")
	d.WantNoWords("Deleted")
}

func TestAStopOffersItsButtonsAsAlternatives(t *testing.T) {
	d := openGame(t, scoresheet+"1-0")
	d.TypeLine("e4 e5 Nf3 Nc6 Bb5 Ba4 Nf6")
	d.WantWords("before 4. Ba4", text.Get("correct.maybe-earlier"))
	if d.Button(text.Get("correct.or-replace")).Importance == widget.HighImportance {
		t.Error("the alternative stands out")
	}
}

func TestTheMovesKeepTheirRoomWhileMending(t *testing.T) {
	d := openGame(t, scholars).reviewFully()
	d.screen.Window.Resize(fyne.NewSize(800, 570))
	d.goToMove(3)
	d.pick(d.screen.editMenu(), "correct.omit")
	for range 2 {
		for _, shown := range []tab{movesTab, reviewTab} {
			d.Press(text.Key(shown))
			if height := d.screen.panel.notes.list.Size().Height; height < movesWhileMending-leastMoves/2 {
				t.Errorf("%s leaves %v (engine: %v)", shown, height, d.screen.engineOn())
			}
		}
		d.screen.switchEngine()
	}
}

func TestTheReviewFollowsACorrection(t *testing.T) {
	for name, open := range map[string]func(*testing.T) *driver{
		"searched": openReviewed,
		"supplied": func(t *testing.T) *driver { return openGame(t, evaluated) },
	} {
		t.Run(name, func(t *testing.T) {
			d := open(t)
			model := &d.screen.review.model
			d.goToMove(4)
			d.pick(d.screen.editMenu(), "correct.omit")
			d.WantNoWords(text.Get("correct.try-moves"))
			if model.Review.Game.Len() != 3 {
				t.Errorf("the graph has %d moves", model.Review.Game.Len())
			}
			d.TypeLine("a6")
			d.WantNoWords(text.Get("review.off-game"))
			if _, known := model.Review.Score(3); !known || model.Review.Game.Len() != 7 {
				t.Errorf("the review is %+v", model.Review)
			}
			d.Press("review.continue")
			d.waitForReview()
			d.goToMove(6)
			d.WantWords("3… Nf6 · Blunder")

			d.goToMove(1)
			d.pick(d.screen.editMenu(), "correct.omit")
			if model.Review != nil {
				t.Error("a game with no legal move has a review")
			}
		})
	}
}

func TestAGameWithNoEventGoesByItsPlayers(t *testing.T) {
	openGame(t, scoresheet+"1. e4 1-0").WantWords("Ann – Bo")
}
