package text

import (
	"fmt"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/ui/internal/app/opponent"
)

func TestEveryLevelHasItsOwnNameAndShowsItsRating(t *testing.T) {
	named := map[string]bool{}
	for level := record.Level(1); level <= opponent.TopLevel; level++ {
		name := levelArgs(level)["Name"]
		if strings.HasPrefix(name, "level.") || named[name] || !strings.Contains(Strength(level), fmt.Sprintf("%d", engine.Level(level).Rating())) {
			t.Errorf("level %d is %q", level, Strength(level))
		}
		named[name] = true
	}
}

func TestPlayersAreNamedAgainstTheComputer(t *testing.T) {
	for want, against := range map[string]record.Opponent{
		"White Black":           {},
		"You Computer, level 3": {Level: 3, Side: board.Black},
		"Fi sh You":             {Engine: "Fi\nsh"},
	} {
		if got := Player(record.Players{}, against, board.White) + " " + Player(record.Players{}, against, board.Black); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
