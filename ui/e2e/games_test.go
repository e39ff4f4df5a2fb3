package e2e_test

import (
	"image"
	"testing"

	"rookery/core/board"
	"rookery/ui/internal/text"
)

func TestKingCaptureWithTheMouse(t *testing.T) {
	p := launch(t)
	p.press(startButton)
	p.seeNewGame(board.KingCapture)

	p.playByClicks("e2e4")
	p.seeTitle("Black to move")
	p.clickShakily("d7")
	p.clickShakily("d5")
	p.seePlayed("d7d5")
	p.drag("e4", "d5")
	p.seePlayed("e4d5")

	p.drag("c7", "c4")
	p.see("a refusal", func(shot picture) bool { return shot.showsRefusal(p.layout) })
	p.seePosition()
	p.playByClicks("c7c6")
	p.see("the refusal gone", func(shot picture) bool { return !shot.showsRefusal(p.layout) })

	p.playByClicks("d5c6", "h7h6", "c6b7", "h6h5")
	p.click("b7", "c8")
	p.seePromotionChoices()
	p.must(p.window.Key("Escape"))
	p.seePosition()
	p.drag("b7", "c8")
	p.seePromotionChoices()
	p.click("c6")
	p.seePlayed("b7c8r")

	p.press(statusButton)
	p.see("the points", func(shot picture) bool { return shot.showsPoints(p.layout) })
	p.press(statusButton)
	p.see("the points gone", func(shot picture) bool { return !shot.showsPoints(p.layout) })

	p.playByClicks("h5h4", "c8d8", "h4h3", "d8e8")
	p.seeTitle("White wins")
}

func (p *player) seePromotionChoices() {
	p.t.Helper()
	choices := map[string]board.Kind{"c8": board.Queen, "c7": board.Knight, "c6": board.Rook, "c5": board.Bishop}
	p.see("four pieces to promote to", func(shot picture) bool {
		for square, kind := range choices {
			if shot.pieceIn(p.square(square)) != board.NewPiece(board.White, kind) {
				return false
			}
		}
		return true
	})
}

func TestCheckmateWithTheMouse(t *testing.T) {
	p := launch(t)
	p.chooseNextRules()
	p.press(startButton)
	p.seeNewGame(board.Standard)
	p.playByClicks("f2f3", "e7e5", "g2g4", "d8h4")
	p.seeTitle("Black wins")

	p.press(startButton)
	p.seeNewGame(board.Standard)
	p.press(endButton)
	p.seeTitle(text.Get("headline.stopped"))
}

// chooseNextRules clicks the row under the chosen one, which is the first that is tinted.
func (p *player) chooseNextRules() {
	p.t.Helper()
	var next image.Point
	p.see("the chosen rules", func(shot picture) bool {
		tinted := shot.bands(p.layout, accentTint)
		if len(tinted) > 0 {
			next = centre(tinted[0]).Add(image.Pt(0, tinted[0].Dy()))
		}
		return len(tinted) > 0
	})
	p.must(p.window.Click(next))
	p.see("the next rules chosen", func(shot picture) bool {
		tinted := shot.bands(p.layout, accentTint)
		return len(tinted) > 0 && next.In(tinted[0])
	})
}

func TestWholeGameWithTheKeyboard(t *testing.T) {
	p := launch(t)
	p.must(p.window.Key("Return"))
	p.seeNewGame(board.KingCapture)
	p.playByTyping("e4", "f7f6")

	before := p.position
	p.playByTyping("Nf3")
	p.must(p.window.Key("ctrl+z"))
	p.position = before
	p.seePosition()

	p.playByTyping("Qh5", "a6", "Qxe8")
	p.seeTitle("White wins")

	p.must(p.window.Key("ctrl+n"))
	p.seeNewGame(board.KingCapture)
}
