package insight

import (
	"strings"

	"rookery/core/board"
)

// Opening is a family of openings, such as "Italian Game", as the player met it with one side.
type Opening struct {
	Name  string
	Side  board.Color
	Games Group
	// Variations has the most played first. The empty name has the games that reached no named variation.
	Variations []Part[string]
}

// openingsOf has each side's, the most played first.
func openingsOf(games Group) (openings [2][]Opening) {
	for _, side := range sides {
		for _, family := range split(games.With(side), familyOf) {
			openings[side] = append(openings[side], Opening{family.Key, side, family.Games, split(family.Games, variationOf)})
		}
	}
	return openings
}

func familyOf(game *Game) (string, bool) {
	family, _ := nameParts(game.Opening)
	return family, family != ""
}

func variationOf(game *Game) (string, bool) {
	_, variation := nameParts(game.Opening)
	return variation, true
}

// nameParts reads "C65 Ruy Lopez: Berlin, Beverwijk". It drops the code and the last part,
// which is seldom met often enough to count.
func nameParts(opening string) (family, variation string) {
	_, family, _ = strings.Cut(opening, " ")
	if end := strings.IndexAny(family, ":,"); end >= 0 {
		variation, _, _ = strings.Cut(family[end+1:], ",")
		family = family[:end]
	}
	return family, strings.TrimSpace(variation)
}
