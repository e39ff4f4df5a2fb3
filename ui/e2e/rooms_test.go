package e2e_test

import (
	"image"
	"testing"

	"rookery/core/board"
	"rookery/ui/internal/text"
)

func TestAGameOutlivesAKillAndAnEnd(t *testing.T) {
	p := launch(t)
	p.press(startButton)
	p.seeNewGame(board.KingCapture)
	p.playByClicks("e2e4", "d7d5", "e4d5")

	p.must(p.program.Kill())
	p.open()
	p.seeTitle("Black to move")
	p.dragOffTheBoard("d8")
	p.playByClicks("g8f6")

	p.press(endButton)
	p.seeTitle(text.Get("headline.stopped"))
	p.must(p.window.Close())
	p.must(p.program.Wait())

	stopped := p.position
	p.position = board.Start(board.KingCapture)
	p.open()
	p.seeTitle(text.Get("headline.ready"))
	p.typeRoomNumber("1")
	p.position = stopped
	p.seeTitle("White to move")
	p.seePosition()
	p.playByClicks("g1f3")
}

// dragOffTheBoard sees the piece leave its square, so that seeing it there again means it went back.
func (p *player) dragOffTheBoard(name string) {
	p.t.Helper()
	square := p.square(name)
	p.must(p.window.Move(centre(square)))
	p.must(p.window.Press())
	p.must(p.window.Move(centre(p.layout.board)))
	p.must(p.window.Move(centre(p.layout.board).Add(image.Pt(square.Dx(), 0))))
	p.see("the piece lifted", func(shot picture) bool { return shot.pieceIn(square) == board.NoPiece })
	p.must(p.window.Move(centre(p.layout.panel)))
	p.must(p.window.Release())
	p.seePosition()
}

// typeRoomNumber tabs past the rule sets, the two opponents, the box for another computer, and the clock.
func (p *player) typeRoomNumber(number string) {
	p.t.Helper()
	for range len(board.AllRules()) + 5 {
		p.must(p.window.Key("Tab"))
	}
	p.must(p.window.Type(number))
	p.must(p.window.Key("Return"))
}
