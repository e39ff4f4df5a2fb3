package match

import (
	"fmt"
	"math/rand/v2"

	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/search"
)

const arrangements = 960

// ReadOpenings returns the games of a PGN file that suit the rules, one for each
// final position, in an order that the seed picks. Under King capture a Standard
// game counts up to its first castling or en passant.
func ReadOpenings(path string, rules board.Rules, seed uint64) ([]search.Game, error) {
	var openings []search.Game
	seen := map[board.Hash]bool{}
	err := corpus.Read(path, func(game corpus.Game) error {
		if opening, suits := convertRules(rules, game.Game); suits {
			if last := opening.Current(); last.HasMoves() && !seen[last.Hash()] {
				seen[last.Hash()] = true
				openings = append(openings, opening)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(openings) == 0 {
		return nil, fmt.Errorf("%s has no opening for %s", path, rules)
	}
	return shuffled(openings, seed), nil
}

// Arrangements returns the starting positions of Chess960, in an order that the seed picks.
func Arrangements(seed uint64) []search.Game {
	var openings []search.Game
	for number := range board.Arrangement(arrangements) {
		if start, err := board.Start960(number); err == nil {
			openings = append(openings, search.Game{Start: start})
		}
	}
	return shuffled(openings, seed)
}

func shuffled(openings []search.Game, seed uint64) []search.Game {
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(openings), func(i, j int) { openings[i], openings[j] = openings[j], openings[i] })
	return openings
}

func convertRules(rules board.Rules, game search.Game) (search.Game, bool) {
	if from := game.Start.Rules(); from != board.Standard || rules != board.KingCapture {
		return game, from == rules
	}
	position, err := board.ParseFEN(rules, game.Start.FEN())
	if err != nil {
		return search.Game{}, false
	}
	converted := search.Game{Start: position}
	for _, original := range game.Moves {
		move, err := position.Resolve(original.Request())
		if err != nil {
			break
		}
		converted.Moves = append(converted.Moves, move)
		position.PlayUnchecked(move)
	}
	return converted, true
}
