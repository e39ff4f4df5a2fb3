package mistakes

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

// Progress sums up the player's games that reached a result. Results need no
// review, and leave out the games in which the player had both sides
// or that began from a set-up position.
type Progress struct {
	// Accuracy has one sample for each reviewed game, the oldest first.
	Accuracy []Sample
	// Levels has the built-in levels from the lowest, and then the added engines.
	Levels []LevelResults
	// Openings has the most played first.
	Openings []OpeningResults
	// Commonest has the commonest kind of mistake or blunder first. Those without a reason are left out.
	Commonest []KindCount
}

// Sample is the player's accuracy in one game; with both sides, their mean.
type Sample struct {
	Game     library.GameSummary
	Accuracy review.Accuracy
}

// Results counts games as they went for the player.
type Results struct{ Won, Drawn, Lost int }

// Games counts them all.
func (r Results) Games() int { return r.Won + r.Drawn + r.Lost }

func (r Results) with(result record.Result, side board.Color) Results {
	switch {
	case result == record.Drawn:
		r.Drawn++
	case (result == record.WhiteWon) == (side == board.White):
		r.Won++
	default:
		r.Lost++
	}
	return r
}

// LevelResults are those against one computer opponent.
type LevelResults struct {
	Opponent record.Player
	Results
}

// OpeningResults are those in one family of openings, such as "Italian Game".
type OpeningResults struct {
	Name string
	Results
}

// KindCount says how often the player made one kind of mistake.
type KindCount struct {
	Kind  review.Kind
	Count int
}

// progressOf takes the games latest first.
func progressOf(games []ownGame, reviews reviewCache) Progress {
	finished := slices.DeleteFunc(slices.Clone(games), func(g ownGame) bool { return g.Result == record.Unfinished })
	scored := slices.DeleteFunc(slices.Clone(finished), func(g ownGame) bool { return len(g.sides) > 1 || !g.fromStart })
	reviewed := slices.DeleteFunc(finished, func(g ownGame) bool { return !reviews[g.Ref].covers(&g.GameSummary) })
	return Progress{
		Accuracy: samples(reviewed, reviews), Commonest: commonestMistakes(reviewed, reviews),
		Levels: byLevel(scored), Openings: byOpening(scored),
	}
}

func samples(games []ownGame, reviews reviewCache) (all []Sample) {
	for _, game := range slices.Backward(games) {
		var sum, sides review.Accuracy
		for _, color := range game.sides {
			if side := &reviews[game.Ref].sides[color]; side.rated {
				sum, sides = sum+side.accuracy, sides+1
			}
		}
		if sides > 0 {
			all = append(all, Sample{game.GameSummary, sum / sides})
		}
	}
	return all
}

func commonestMistakes(games []ownGame, reviews reviewCache) (commonest []KindCount) {
	counts := map[review.Kind]int{}
	for _, game := range games {
		for _, color := range game.sides {
			for _, kind := range reviews[game.Ref].sides[color].kinds {
				counts[kind]++
			}
		}
	}
	for _, kind := range review.Kinds() {
		if kind != review.Unexplained && counts[kind] > 0 {
			commonest = append(commonest, KindCount{kind, counts[kind]})
		}
	}
	slices.SortStableFunc(commonest, func(a, b KindCount) int { return cmp.Compare(b.Count, a.Count) })
	return commonest
}

func byLevel(games []ownGame) []LevelResults {
	levels := map[record.Player]LevelResults{}
	for _, game := range games {
		if against, _ := game.Players.Opponent(); against.IsComputer() {
			levels[against] = LevelResults{against, levels[against].with(game.Result, game.sides[0])}
		}
	}
	return slices.SortedFunc(maps.Values(levels), func(a, b LevelResults) int {
		return cmp.Or(cmp.Compare(a.Opponent.Engine, b.Opponent.Engine), cmp.Compare(a.Opponent.Level, b.Opponent.Level))
	})
}

func byOpening(games []ownGame) []OpeningResults {
	openings := map[string]OpeningResults{}
	for _, game := range games {
		if name := familyOf(game.Opening); name != "" {
			openings[name] = OpeningResults{name, openings[name].with(game.Result, game.sides[0])}
		}
	}
	return slices.SortedFunc(maps.Values(openings), func(a, b OpeningResults) int {
		return cmp.Or(cmp.Compare(b.Games(), a.Games()), cmp.Compare(a.Name, b.Name))
	})
}

// familyOf drops the code and the variation, since few variations are met often enough to count.
func familyOf(opening string) string {
	_, name, _ := strings.Cut(opening, " ")
	if end := strings.IndexAny(name, ":,"); end >= 0 {
		return name[:end]
	}
	return name
}
