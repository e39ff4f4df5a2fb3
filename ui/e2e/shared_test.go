package e2e_test

import (
	"errors"
	"testing"

	"rookery/core/board"
	"rookery/core/store"
	"rookery/ui/internal/text"
)

// tickAnotherComputer tabs past the rule sets and the two opponents.
func (p *player) tickAnotherComputer() {
	p.t.Helper()
	for range len(board.AllRules()) + 3 {
		p.must(p.window.Key("Tab"))
	}
	p.must(p.window.Key("space"))
}

// invitation is read from the room, since two desktops share no clipboard.
func (p *player) invitation() string {
	p.t.Helper()
	games := store.New(p.data)
	game, err := games.Load(1)
	p.must(errors.Join(err, games.Close()))
	return game.Link.Address + "/" + game.Link.Code
}

func TestTwoWindowsPlayThroughAKillOfEach(t *testing.T) {
	host, guest := launch(t), launch(t)
	host.tickAnotherComputer()
	// Black is the second colour, after the button and the name.
	host.must(host.window.Key("Tab", "Tab", "Tab", "Tab", "space"))
	host.press(startButton)
	host.seeTitle("White to move")

	guest.tickAnotherComputer()
	guest.must(guest.window.Key("Tab", "space"))
	guest.seeTitle(text.Get("join.title"))
	guest.must(guest.window.Type(host.invitation()))
	guest.must(guest.window.Key("Return"))
	guest.seeNewGame(board.KingCapture)
	host.position = guest.position
	// The helpers look at a board with White at the bottom.
	host.must(host.window.Key("ctrl+f"))
	host.seePosition()
	play := func(mover, other *player, move string) {
		mover.playByClicks(move)
		other.seePlayed(move)
	}
	play(guest, host, "e2e4")
	play(host, guest, "f7f6")

	guest.must(guest.program.Kill())
	guest.open()
	play(guest, host, "d1h5")
	play(host, guest, "a7a6")

	host.must(host.program.Kill())
	guest.playByClicks("h5e8")
	guest.seeTitle(text.Get("winner.you-won"))
	host.relaunch()
	host.seeTitle(text.Get("winner.you-lost"))
}
