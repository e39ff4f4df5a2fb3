package server

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func findStockfish(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"stockfish", "/usr/games/stockfish"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("Stockfish is not installed")
	return ""
}

// perftLines drops Stockfish's banner and sorts the moves, whose order is not promised.
func perftLines(output string) []string {
	lines := slices.DeleteFunc(strings.Split(strings.ReplaceAll(output, "\r", ""), "\n"), func(line string) bool {
		return strings.HasPrefix(line, "Stockfish") || strings.HasPrefix(line, "info string")
	})
	for rest := lines; len(rest) > 0; {
		moves := max(0, slices.Index(rest, ""))
		slices.Sort(rest[:moves])
		rest = rest[moves+1:]
	}
	return lines
}

func TestPerftPrintsWhatStockfishDoes(t *testing.T) {
	commands := []string{
		"position startpos", "go perft 1", "go perft 3",
		"position startpos moves e2e4 a7a6 e4e5 d7d5", "go perft 2",
		"position fen " + kiwipete, "go perft 3",
		"position fen " + kiwipete + " moves e1g1 e8c8", "go perft 2",
		"position fen n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1 moves g2h1n", "go perft 3",
		"position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "go perft 2",
		"setoption name UCI_Chess960 value true",
		"position startpos moves e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1h1", "go perft 2",
		"position fen 1r2k1r1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1", "go perft 3",
		"quit", "",
	}
	stockfish := exec.CommandContext(t.Context(), findStockfish(t))
	stockfish.Stdin = strings.NewReader(strings.Join(commands, "\n"))
	theirs, err := stockfish.Output()
	if err != nil {
		t.Fatal(err)
	}
	if got, want := perftLines(answer(t, commands...)), perftLines(string(theirs)); !slices.Equal(got, want) {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}
