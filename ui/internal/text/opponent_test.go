package text

import (
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/record"
)

func TestEveryLevelHasItsOwnNameAndShowsItsRating(t *testing.T) {
	named := map[string]bool{}
	for level := record.Level(1); level <= record.TopLevel; level++ {
		name := levelName(level)
		if strings.HasPrefix(name, "level.") || named[name] || !strings.Contains(Strength(level.Rating()), level.Rating().String()) {
			t.Errorf("level %d is %q", level, Strength(level.Rating()))
		}
		named[name] = true
	}
}

func TestPlayersAreNamedAgainstTheComputer(t *testing.T) {
	for want, against := range map[string]record.Players{
		"White Black":                 {},
		"You Computer, level 3":       record.Against(record.AtLevel(3), board.Black),
		"You Computer, full strength": record.Against(record.AtRating(record.FullStrength), board.Black),
		"You Computer, rated 1530":    record.Against(record.AtRating(1530), board.Black),
		"Fi sh You":                   record.Against(record.Added("Fi\nsh"), board.White),
	} {
		if got := Player(record.Names{}, against, board.White) + " " + Player(record.Names{}, against, board.Black); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
