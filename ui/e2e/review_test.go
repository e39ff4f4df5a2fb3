package e2e_test

import (
	"image"
	"image/color"
	"testing"
	"time"

	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/store"
	"rookery/ui/internal/theme"
)

// reviewScholarsMate plays the game, and presses Review.
func (p *player) reviewScholarsMate() {
	p.t.Helper()
	p.chooseNextRules()
	p.press(startButton)
	p.seeNewGame(board.Standard)
	p.playByTyping("e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6")
	p.playByTyping("Qxf7")
	p.seeTitle("White wins")

	// Review is in the accent colour, on the panel's left and well above Start.
	var button image.Rectangle
	p.see("the Review button", func(shot picture) bool {
		left := p.layout.panel
		left.Min.Y, left.Max.X = centre(left).Y, centre(left).X
		button = shot.extent(left, theme.New().Color(fynetheme.ColorNamePrimary, fynetheme.VariantLight))
		return !button.Empty() && button.Min.Y < p.layout.button(startButton).Y-100
	})
	p.must(p.window.Click(button.Min.Add(image.Pt(20, 12))))
}

func TestAKillDuringAReviewKeepsWhatWasStored(t *testing.T) {
	p := launch(t)
	p.reviewScholarsMate()
	games := library.New(p.data)
	defer games.Close()
	var before map[library.GameRef]library.ReviewStamp
	for start := time.Now(); len(before) == 0 && time.Since(start) < timeout; time.Sleep(time.Millisecond) {
		before, _ = games.Reviews() // The library may be locked just now.
	}
	p.must(p.program.Kill())

	reopened := library.New(p.data)
	defer reopened.Close()
	for game := range before {
		if found, err := reopened.Review(game); err != nil || found.Game.Len() != 7 {
			t.Errorf("after the kill: %+v, %v", found, err)
		}
	}
	if damages := store.Damages(p.data); len(before) != 1 || damages != nil {
		t.Errorf("%d reviews, and damage %+v", len(before), damages)
	}
}

func TestReviewAndAnalysisAfterAGame(t *testing.T) {
	p := launch(t)
	p.reviewScholarsMate()
	p.position = board.Start(board.Standard)
	p.findLayout()

	p.must(p.window.Key("End"))
	p.must(p.window.Key("Left"))
	p.see("a blunder's badge on f6", func(shot picture) bool { return shot.has(p.square("f6"), theme.Mark(review.Blunder)) })

	p.must(p.window.Key("l"))
	p.see("a bar that is nearly all White's", func(shot picture) bool {
		now, found := shot.layout()
		top := now.board.Min.Add(image.Pt(-11, now.board.Dy()/8))
		return found && difference(shot.At(top.X, top.Y), theme.WhiteShare) == 0
	})
}

func (p picture) has(within image.Rectangle, colour color.Color) bool {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if alike(p.At(x, y), colour) {
				return true
			}
		}
	}
	return false
}
