package insight

import (
	"cmp"
	"slices"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/review"
)

// MinGames is the fewest games from which anything is concluded.
const MinGames = 10

// Group is the games behind a figure, the latest first.
type Group []*Game

// Refs names the games.
func (g Group) Refs() []library.GameRef {
	refs := make([]library.GameRef, len(g))
	for i, game := range g {
		refs[i] = game.Ref
	}
	return refs
}

// IsFew reports whether there are too few games to conclude anything.
func (g Group) IsFew() bool { return len(g) < MinGames }

// Ending returns the games with one result.
func (g Group) Ending(result Points) Group {
	return g.where(func(game *Game) bool { return game.Points == result })
}

// Score is the mean of the player's points.
func (g Group) Score() Points { return g.mean(func(game *Game) Points { return game.Points }) }

// Expected is the score that the player's results as a whole predict, with these colours against these opponents.
func (g Group) Expected() Points { return g.mean(func(game *Game) Points { return game.expected }) }

func (g Group) mean(of func(*Game) Points) (sum Points) {
	for _, game := range g {
		sum += of(game)
	}
	return sum / Points(max(1, len(g)))
}

// Accuracy is the player's mean accuracy, and the number of games that have one.
func (g Group) Accuracy() (mean review.Accuracy, games int) {
	for _, game := range g {
		if game.play != nil {
			mean, games = mean+game.play.accuracy, games+1
		}
	}
	return mean / review.Accuracy(max(1, games)), games
}

// Dates returns the earliest and the latest date, or zeros if no game has one.
func (g Group) Dates() (first, last library.Date) {
	for _, game := range g {
		first, last = cmp.Or(game.Date, first), max(last, game.Date)
	}
	return first, last
}

// Rating is the player's in the latest game that gives one, or 0.
func (g Group) Rating() library.Elo {
	for _, game := range g {
		if game.Elo[game.Side] != 0 {
			return game.Elo[game.Side]
		}
	}
	return 0
}

// With returns the games in which the player had a side.
func (g Group) With(side board.Color) Group {
	return g.where(func(game *Game) bool { return game.Side == side })
}

// Evaluated returns the games that have been reviewed, or came with evaluations.
func (g Group) Evaluated() Group { return g.where(func(game *Game) bool { return game.play != nil }) }

// Reviewed returns the games that have a review, and so reasons and better moves.
func (g Group) Reviewed() Group { return g.where((*Game).isReviewed) }

// Unreviewed returns the games with moves that have no review, those without any evaluations first.
func (g Group) Unreviewed() (games []library.GameSummary) {
	for _, evaluated := range []bool{false, true} {
		for _, game := range g {
			if !game.isReviewed() && (game.play != nil) == evaluated && game.Plies > 1 {
				games = append(games, game.GameSummary)
			}
		}
	}
	return games
}

func (g *Game) isReviewed() bool { return g.play != nil && !g.play.supplied }

func (g Group) where(keep func(*Game) bool) (kept Group) {
	for _, game := range g {
		if keep(game) {
			kept = append(kept, game)
		}
	}
	return kept
}

// Part is the games that have something in common.
type Part[K comparable] struct {
	Key   K
	Games Group
}

// split has the largest part first, and of two alike the one played last. It leaves out the games that have no key.
func split[K comparable](games Group, keyOf func(*Game) (K, bool)) (parts []Part[K]) {
	index := map[K]int{}
	for _, game := range games {
		key, has := keyOf(game)
		if !has {
			continue
		}
		at, known := index[key]
		if !known {
			at, index[key], parts = len(parts), len(parts), append(parts, Part[K]{Key: key})
		}
		parts[at].Games = append(parts[at].Games, game)
	}
	slices.SortStableFunc(parts, func(a, b Part[K]) int { return cmp.Compare(len(b.Games), len(a.Games)) })
	return parts
}

// splitInOrder is split for keys that have an order of their own.
func splitInOrder[K cmp.Ordered](games Group, keyOf func(*Game) (K, bool)) []Part[K] {
	parts := split(games, keyOf)
	slices.SortFunc(parts, func(a, b Part[K]) int { return cmp.Compare(a.Key, b.Key) })
	return parts
}
