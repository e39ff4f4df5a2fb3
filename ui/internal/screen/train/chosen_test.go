package train

import (
	"testing"

	"rookery/ui/internal/screen"
)

func TestChosenMistakesAreGoneThroughOnceAndCountOnlyIfOwn(t *testing.T) {
	for _, own := range []bool{true, false} {
		d := practising(t, backRank+scholars)
		router := d.screen.Router
		route := screen.PractiseMistakes{Title: "Endgame", Items: d.screen.overview.Mistakes.Deck.Due, Own: own}
		router.Go(screen.Insights)
		router.Go(route)
		d.WantWords("Endgame", "1 of 2")
		d.Press("train.show-answer")
		d.Press("action.study")
		router.Back()
		d.Press("train.next")
		d.WantWords("2 of 2")
		d.Press("train.skip")
		if !router.At(screen.Insights) || d.Told != "You solved 0 of 1 at the first try." {
			t.Errorf("it ended at %s, saying %q", router.Section(), d.Told)
		}
		if own {
			d.wantAttempts(false)
		} else {
			d.wantAttempts()
		}
	}
}
