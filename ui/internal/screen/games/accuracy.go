package games

import (
	"context"
	"maps"
	"strings"
	"sync"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/text"
)

// accuracies are the review summaries of the games in view. A list has none, so they are read once it rests.
type accuracies struct {
	reading task.Latest
	// known has nil for a game with no evaluations. Outdated is shown meanwhile, so that nothing flickers.
	known, outdated map[library.GameRef]*review.Summary
}

func (a *accuracies) of(game library.GameRef) *review.Summary {
	if summary, known := a.known[game]; known {
		return summary
	}
	return a.outdated[game]
}

func (a *accuracies) expire() {
	if len(a.known) > 0 {
		a.known, a.outdated = nil, a.known
	}
}

func (s *Screen) reviewStored() {
	s.accuracies.expire()
	s.readAccuracies()
}

func (s *Screen) readAccuracies() {
	const rest = 40 * time.Millisecond
	s.accuracies.reading.After(s.Tasks, rest, func() {
		var rows []int
		for row := range s.list.shown {
			if _, known := s.accuracies.known[s.list.games.Ref(row)]; !known {
				rows = append(rows, row)
			}
		}
		if len(rows) > 0 {
			s.readAccuraciesOf(s.list.games.Pick(rows...))
		}
	})
}

func (s *Screen) readAccuraciesOf(games library.Listing) {
	from := s.Library
	s.Games.ReadFull(&s.accuracies.reading, func(ctx context.Context, load library.RoomLoader) func() {
		var mu sync.Mutex
		found := map[library.GameRef]*review.Summary{}
		// A game that cannot be read shows no accuracy, and says why when it is selected.
		_ = from.ReadGames(ctx, games, load, func(row int, _ *record.Tree, summary *review.Summary) {
			mu.Lock()
			defer mu.Unlock()
			found[games.Ref(row)] = summary
		})
		return func() {
			const mostKept = 2000
			if len(s.accuracies.known) < mostKept {
				maps.Copy(found, s.accuracies.known)
			}
			s.accuracies.known = found
			s.list.drawAccuracies()
			s.panel.drawAccuracy()
		}
	})
}

// accuracyLabel gives the player's own accuracy in their games, and otherwise both sides'.
func (s *Screen) accuracyLabel(game *library.GameSummary) string {
	summary := s.accuracies.of(game.Ref)
	if summary == nil {
		return ""
	}
	sides := s.Me().Sides(game)
	if len(sides) != 1 {
		sides = []board.Color{board.White, board.Black}
	}
	var figures []string
	for _, side := range sides {
		figures = append(figures, accuracyOf(summary, side))
	}
	key := text.Key("games.reviewed")
	if summary.Supplied {
		key = "games.evaluated"
	}
	return text.Format(key, text.Args{"Accuracy": strings.Join(figures, " / ")})
}

func accuracyOf(summary *review.Summary, side board.Color) string {
	if accuracy, moved := summary.Accuracy(side); moved {
		return text.Accuracy(accuracy)
	}
	return "–"
}

// accuracyLine spells out for the side panel what a row says in short.
func accuracyLine(summary *review.Summary) string {
	if summary == nil {
		return ""
	}
	return text.Format("games.accuracy", text.Args{"White": accuracyOf(summary, board.White), "Black": accuracyOf(summary, board.Black)})
}
