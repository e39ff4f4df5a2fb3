package server

import (
	"fmt"
	"strings"
)

// maxPerftDepth guards against a typo such as 60, because a perft cannot be stopped.
const maxPerftDepth = 10

// perft prints what Stockfish does, so that tools which compare the two work unchanged.
func (s *server) perft(arguments []string) error {
	var depth int
	if err := setNumber(&depth, "the depth of go perft", strings.Join(arguments, " "), 1, s.maxPerftDepth); err != nil {
		return err
	}
	if s.refused {
		return errNoPosition
	}
	s.queue.finish()
	position := s.game.Current()
	var total uint64
	for _, move := range position.AppendMoves(nil) {
		if s.out.failure() != nil {
			break // nobody is listening
		}
		next := position.AfterUnchecked(move)
		nodes := next.Perft(depth - 1)
		total += nodes
		s.out.send(fmt.Sprintf("%s: %d", position.UCI(move), nodes))
	}
	s.out.send("", fmt.Sprintf("Nodes searched: %d", total), "")
	return nil //nolint:nilerr // The server reports a failed write itself.
}
