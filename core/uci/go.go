package uci

import (
	"fmt"
	"strconv"
	"strings"
)

// deepestPerft is past the depths that anyone waits for in a full position; a
// count cannot be stopped, so a slip such as 60 is refused.
const deepestPerft = 10

func (s *server) goCommand(arguments []string) error {
	if len(arguments) == 0 || arguments[0] != "perft" {
		s.inform("this version does not search; it only counts moves, with go perft N")
		s.sendf("bestmove 0000") // a GUI waits for ever without one
		return nil
	}
	written := strings.Join(arguments[1:], " ")
	depth, err := strconv.Atoi(written)
	if err != nil || depth < 1 || depth > s.deepestPerft {
		return fmt.Errorf("go perft needs a depth from 1 to %d, not %.80q", s.deepestPerft, written)
	}
	s.perft(depth)
	return nil
}

// perft prints what Stockfish does, so that tools which compare the two work unchanged.
func (s *server) perft(depth int) {
	var total uint64
	for _, move := range s.position.AppendMoves(nil) {
		next := s.position
		next.PlayUnchecked(move)
		nodes := next.Perft(depth - 1)
		total += nodes
		s.sendf("%s: %d", s.position.UCI(move), nodes)
		if s.out.Flush() != nil {
			return // nobody is listening; serve meets the same error and reports it
		}
	}
	s.sendf("\nNodes searched: %d\n", total)
}
