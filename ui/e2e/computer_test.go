package e2e_test

import (
	"slices"
	"testing"

	"rookery/core/board"
)

func TestAGameAgainstTheComputerOutlivesAKill(t *testing.T) {
	p := launch(t)
	p.chooseTheComputer()
	p.press(startButton)
	p.seeNewGame(board.KingCapture)

	p.playAndSeeReply("e2e3")
	beforeSecondMove := p.position
	p.playAndSeeReply("g1e2")

	p.must(p.program.Kill())
	p.open()
	p.must(p.window.Key("ctrl+z"))
	p.position = beforeSecondMove
	p.seePosition()
	p.playAndSeeReply("b1c3")
}

// chooseTheComputer tabs past the rule sets and the friend.
func (p *player) chooseTheComputer() {
	p.t.Helper()
	for range len(board.AllRules()) + 2 {
		p.must(p.window.Key("Tab"))
	}
	p.must(p.window.Key("space"))
}

// playAndSeeReply takes any legal reply, and goes on from there.
func (p *player) playAndSeeReply(move string) {
	p.t.Helper()
	request, err := board.ParseRequest(move)
	p.must(err)
	played, err := p.position.Play(request)
	p.must(err)
	p.click(move[:2], move[2:])
	p.see("a reply to "+move, func(shot picture) bool {
		shown := shot.placement(p.layout)
		return slices.ContainsFunc(played.AppendMoves(nil), func(reply board.Move) bool {
			p.position = played
			p.position.PlayUnchecked(reply)
			// A piece that is still sliding may be seen on a square that it only passes.
			return p.position.Placement() == shown && shot.highlights(p.layout.square(reply.Request().To))
		})
	})
	p.seeTitle("White to move")
}
