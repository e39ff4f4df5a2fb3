//go:build unix

package faults

import (
	"fmt"
	"os"
	"testing"
)

func TestAnInterruptedImportCountsTheWholeGamesThatItKeeps(t *testing.T) {
	folder, file := t.TempDir(), bigFile(t)
	p := importUnderWay(t, folder, file)
	must(t, p.cmd.Process.Signal(os.Interrupt))
	end, kept := p.wait(), wholeGames(t, folder)
	wantInOrder(t, end.stdout, fmt.Sprint(kept, " imported, 0 duplicates, 0 damaged\n"))
	if kept < manyGames {
		wantFailure(t, end, "many.pgn", "stopped")
	}
}
