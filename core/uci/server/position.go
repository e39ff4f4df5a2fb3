package server

import (
	"errors"
	"fmt"
	"strings"

	"rookery/core/board"
	"rookery/core/search"
)

// startFEN is what startpos means under every rule set, Chess960 included.
const startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

var errNoPosition = errors.New("there is no position, because the last one was refused")

func (s *server) resetPosition() {
	if err := s.setPosition([]string{"startpos"}); err != nil {
		panic(err) // startFEN is valid under every rule set
	}
}

func (s *server) setPosition(arguments []string) error {
	game, err := readPosition(s.options.rules(), arguments)
	// Do not keep the previous position after an error: its moves would be illegal in the one meant.
	s.game, s.positionArgs, s.refused = game, arguments, err != nil
	return err
}

// rereadPosition applies new rules at once, so that the order of setoption and
// position does not matter.
func (s *server) rereadPosition() error {
	if err := s.setPosition(s.positionArgs); err != nil {
		s.resetPosition()
		return fmt.Errorf("back at startpos, because under the new rules: %w", err)
	}
	return nil
}

func readPosition(rules board.Rules, arguments []string) (search.Game, error) {
	origin, moves := cutAt(arguments, "moves")
	var fen string
	switch {
	case len(origin) == 1 && origin[0] == "startpos":
		fen = startFEN
	case len(origin) > 1 && origin[0] == "fen":
		fen = strings.Join(origin[1:], " ")
	default:
		return search.Game{}, errors.New("position needs: startpos or fen FEN, then optionally moves and a list of them")
	}
	position, err := board.ParseFEN(rules, fen)
	if err != nil {
		return search.Game{}, err
	}
	game := search.Game{Start: position}
	for i, written := range moves {
		move, err := position.ParseUCI(written)
		if err != nil {
			return search.Game{}, fmt.Errorf("move %d, %.80q: %w", i+1, written, err)
		}
		position.PlayUnchecked(move)
		game.Moves = append(game.Moves, move)
	}
	return game, nil
}
