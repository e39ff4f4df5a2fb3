//go:build unix

package faults

import (
	"os"
	"strings"
	"testing"
)

func TestAnInterruptedReviewHasPrintedWholeGames(t *testing.T) {
	// Its output is more than a pipe holds, so it cannot finish before the signal.
	p := launch(t, command(t, t.TempDir(), "review", "-", "--time", "0.01"))
	p.send(strings.Repeat("1. f3 e5 2. g4 Qh4# 0-1\n\n", 5000))
	must(t, p.stdin.Close())
	first := p.readThrough("[Event ")
	must(t, p.cmd.Process.Signal(os.Interrupt))
	end := p.wait()
	wantFailure(t, end, "stopped")
	if pgn := first + end.stdout; !strings.HasSuffix(pgn, "0-1\n\n") || strings.Count(pgn, "[Event ") != strings.Count(pgn, "#-1]") {
		t.Errorf("printed:\n%s", pgn)
	}
}
