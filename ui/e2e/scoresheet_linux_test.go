package e2e_test

import (
	"slices"
	"testing"

	"rookery/core/board"
	"rookery/ui/internal/text"
)

func TestAScoresheetIsCancelledThenEnteredAndCountsInInsights(t *testing.T) {
	const fromBlackToIPlayed, fromIPlayedToEnter = 10, 4
	p := launch(t)
	p.must(p.window.Key("ctrl+l", "Escape", "ctrl+2"))
	p.seeTitle(text.Get("games.title"))

	p.must(p.window.Key("ctrl+l"))
	p.must(p.window.Type("Ada\t\tBo"))
	p.must(p.window.Key(slices.Concat(
		slices.Repeat([]string{"Tab"}, fromBlackToIPlayed), []string{"space"},
		slices.Repeat([]string{"Tab"}, fromIPlayedToEnter), []string{"space"})...))
	p.seeTitle("Ada – Bo")
	p.position = board.Start(board.Standard)
	p.findLayout()
	p.playByClicks("e2e4", "e7e5")

	p.must(p.window.Key("ctrl+5"))
	p.seeTitle(text.Get("insights.title"))
	p.wantExported(`[White "Ada"]`, "1. e4 e5 *")
}
