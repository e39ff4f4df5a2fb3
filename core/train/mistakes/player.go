package mistakes

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/internal/fold"
	"rookery/core/library"
	"rookery/core/store"
)

// Player says whose games count.
type Player struct {
	// Names has one name on each line. Case, accents, spacing and commas do not matter.
	Names string
	// Playing is the room's game that is in progress, if any. It is left out of everything.
	Playing store.ID
}

// ownGame is a game and the sides that the player had in it.
type ownGame struct {
	library.GameSummary
	sides []board.Color
	// fromStart is false for a set-up position, and for a room whose moves have not been read.
	fromStart bool
}

// ownGames lists the player's games that have moves, the latest first.
func ownGames(ctx context.Context, from *library.Library, player Player) ([]ownGame, error) {
	names := namesOf(player.Names)
	var query library.Query
	if len(names.own) == 0 {
		query.Source = library.Rooms
	}
	listing, err := from.List(ctx, query)
	if err != nil {
		return nil, err
	}
	var games []ownGame
	for row := range listing.Len() {
		game := listing.Game(row)
		read := game.Plies > 0
		if game.Room != nil {
			game.Plies = game.Room.Plies // The summary has them only once the room's moves have been read.
		}
		if game.Plies == 0 || game.Ref.IsRoom(player.Playing) {
			continue
		}
		if sides := names.sidesIn(&game); len(sides) > 0 {
			games = append(games, ownGame{game, sides, read && !isSetUp(&game)})
		}
	}
	slices.SortStableFunc(games, func(a, b ownGame) int { return cmp.Compare(b.Date, a.Date) })
	return games, ctx.Err()
}

// isSetUp reports whether a game began elsewhere than at the usual start or, in Chess960, an arrangement.
func isSetUp(game *library.GameSummary) bool {
	if game.StartFEN == "" {
		return false
	}
	start, err := board.ParseFEN(game.Rules, game.StartFEN)
	if err != nil || game.Rules != board.Chess960 {
		return true
	}
	_, arranged := start.Arrangement()
	return !arranged
}

type names struct {
	own map[string]bool
	// cache avoids folding a name again for each of its games.
	cache map[string]bool
}

func namesOf(lines string) names {
	n := names{own: map[string]bool{}, cache: map[string]bool{}}
	for line := range strings.Lines(lines) {
		if name := folded(line); name != "" {
			n.own[name] = true
		}
	}
	return n
}

func (n names) has(name string) bool {
	answer, known := n.cache[name]
	if !known {
		answer = n.own[folded(name)]
		n.cache[name] = answer
	}
	return answer
}

func (n names) sidesIn(game *library.GameSummary) []board.Color {
	if opponent, side := game.Players.Opponent(); !opponent.IsLocal() {
		return []board.Color{side.Other()}
	}
	var sides []board.Color
	for side, name := range game.Names {
		if n.has(name) {
			sides = append(sides, board.Color(side))
		}
	}
	if game.Room != nil && len(sides) == 0 {
		return []board.Color{board.White, board.Black}
	}
	return sides
}

func folded(name string) string { return strings.Join(fold.Words(name), "") }
