package library

import (
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/internal/fold"
)

// nameKey is a name without what does not tell two people apart: case, accents, spacing and commas.
type nameKey string

func keyOf(name string) nameKey {
	if name == "?" {
		return ""
	}
	return nameKey(fold.Name(name))
}

// Player is one person, under every spelling of their name. The zero Player is nobody in particular.
type Player struct {
	keys []nameKey
	// me is set for the person at this board, whose rooms need no name.
	me bool
}

// Named returns the person who goes by exactly these names.
func Named(names ...string) (p Player) {
	for _, name := range names {
		if key := keyOf(name); key != "" {
			p.keys = append(p.keys, key)
		}
	}
	return p
}

// Me returns the person at this board. The text has one of their names on each line.
func Me(ownNames string) Player {
	p := Named(strings.Split(ownNames, "\n")...)
	p.me = true
	return p
}

// IsZero reports whether it is nobody in particular.
func (p Player) IsZero() bool { return !p.me && len(p.keys) == 0 }

// Has reports whether a name is one of the player's.
func (p Player) Has(name string) bool { return len(p.keys) > 0 && slices.Contains(p.keys, keyOf(name)) }

// Sides returns the colours that the player had in a game. The person at this
// board had both in a room of two people, unless a name says which.
func (p Player) Sides(game *GameSummary) []board.Color {
	if _, side := game.Players.Opponent(); p.me && game.Players.HasOpponent() {
		return []board.Color{side.Other()}
	}
	var sides []board.Color
	for side, name := range namesOf(game.Names, game.Players) {
		if p.Has(name) {
			sides = append(sides, board.Color(side))
		}
	}
	if p.me && game.Room != nil && len(sides) == 0 && !game.Players.IsWatched() {
		return []board.Color{board.White, board.Black}
	}
	return sides
}
