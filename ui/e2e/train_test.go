package e2e_test

import (
	"image"
	"testing"

	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/ui/internal/theme"
)

func TestAMistakeComesBackAsAnExercise(t *testing.T) {
	p := launch(t)
	p.chooseNextRules()
	p.press(startButton)
	p.seeNewGame(board.Standard)
	p.playByTyping("e4", "e5")
	beforeTheBlunder := p.position
	p.playByTyping("Ba6", "Nxa6")
	p.press(endButton)
	p.seeTitle("Game stopped")

	p.must(p.window.Key("ctrl+4"))
	p.seeTitle("Train")
	// The title changes before the picture, whose Continue button would be taken for Review.
	p.see("the board gone", func(shot picture) bool {
		_, found := shot.layout()
		return !found
	})
	begin := p.findMainButton("Begin", func(image.Rectangle) bool { return true })
	p.must(p.window.Key("Right"))
	review := p.findMainButton("Review 1 game", func(button image.Rectangle) bool { return button.Min.Y > begin.Max.Y })
	p.must(p.window.Click(centre(review)))
	p.findMainButton("Practise", func(button image.Rectangle) bool { return button.Max.Y < review.Min.Y })
	p.must(p.window.Key("Return"))
	p.seeTitle("Find a better move for White")
	p.position = beforeTheBlunder
	p.findLayout()

	p.drag("f1", "a6")
	p.see("the refutation", func(shot picture) bool { return shot.showsRefusal(p.layout) })
	p.must(p.window.Key("Return"))
	p.seePosition()
	p.drag("g1", "f3")
	p.seeTitle("Well done")
}

// findMainButton waits for a button in the accent colour, in the right half of the window.
func (p *player) findMainButton(label string, wanted func(image.Rectangle) bool) (button image.Rectangle) {
	p.t.Helper()
	p.see(label, func(shot picture) bool {
		right := shot.Bounds()
		right.Min.X = centre(right).X
		button = shot.extent(right, theme.New().Color(fynetheme.ColorNamePrimary, fynetheme.VariantLight))
		return !button.Empty() && wanted(button)
	})
	return button
}
