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
	if record.FullStrength != opponent.TopLevel+1 {
		t.Error("full strength does not follow the named levels")
	}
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
	for want, against := range map[string]record.Players{
		"White Black":                 {},
		"You Computer, level 3":       record.Against(record.AtLevel(3), board.Black),
		"You Computer, full strength": record.Against(record.AtLevel(record.FullStrength), board.Black),
		"Fi sh You":                   record.Against(record.Added("Fi\nsh"), board.White),
	} {
		if got := Player(record.Names{}, against, board.White) + " " + Player(record.Names{}, against, board.Black); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
