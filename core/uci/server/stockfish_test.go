package server

import (
	"bufio"
	"errors"
	"fmt"
	"io"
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

// askStockfish waits for each count, since Stockfish adds the moves of the next position to one that is still running.
func askStockfish(t *testing.T, commands []string) string {
	t.Helper()
	stockfish := exec.CommandContext(t.Context(), findStockfish(t))
	in, badIn := stockfish.StdinPipe()
	out, badOut := stockfish.StdoutPipe()
	if err := errors.Join(badIn, badOut, stockfish.Start()); err != nil {
		t.Fatal(err)
	}
	var said strings.Builder
	lines := bufio.NewScanner(io.TeeReader(out, &said))
	for _, command := range commands {
		fmt.Fprintln(in, command)
		for counting := strings.HasPrefix(command, "go"); counting && lines.Scan(); {
			counting = !strings.HasPrefix(lines.Text(), "Nodes searched")
		}
	}
	_, unread := io.Copy(&said, out)
	if err := errors.Join(unread, stockfish.Wait()); err != nil {
		t.Fatal(err)
	}
	return said.String()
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
	if got, want := perftLines(answer(t, commands...)), perftLines(askStockfish(t, commands)); !slices.Equal(got, want) {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}
