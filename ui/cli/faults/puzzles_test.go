package faults

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/library"
)

// manyPuzzles is more than one transaction stores.
const manyPuzzles = 110_000

// puzzleFile has one mate in one, with White's pawns placed differently each time.
func puzzleFile(t *testing.T) string {
	t.Helper()
	runs := strings.NewReplacer("11111111", "8", "1111111", "7", "111111", "6", "11111", "5", "1111", "4", "111", "3", "11", "2")
	var rows strings.Builder
	for number := range manyPuzzles {
		ranks := []byte(strings.Repeat("11111111/", 5))
		// Each digit in base six gives one file's pawn a rank, or none.
		for file, digits := 1, number; digits > 0; file, digits = file+1, digits/6 {
			if digit := digits % 6; digit > 0 {
				ranks[(digit-1)*9+file] = 'P'
			}
		}
		fmt.Fprintf(&rows, "p%d,7k/5ppp/%sR5K1 b - - 0 1,h8g8 a1a8,%d,0,0,0,mate\n", number, runs.Replace(string(ranks)), 900+number%300)
	}
	path := filepath.Join(t.TempDir(), "many.csv")
	must(t, os.WriteFile(path, []byte(rows.String()), 0o600))
	return path
}

func countPuzzles(in *library.Library) (count int) {
	sources, _ := in.PuzzleSources() // The library may be locked just now.
	for _, source := range sources {
		count += source.Count
	}
	return count
}

func TestAKilledPuzzleImportCanBeCompleted(t *testing.T) {
	folder, file := t.TempDir(), puzzleFile(t)
	p := launch(t, command(t, folder, "import", file))
	awaitStored(t, folder, func(in *library.Library) bool { return countPuzzles(in) > 0 })
	p.kill()
	stored := library.New(folder)
	defer stored.Close()
	kept := countPuzzles(stored)
	t.Logf("%d of %d puzzles were stored before the kill", kept, manyPuzzles)
	wantInOrder(t, "\n"+run(t, folder, "", "import", file), fmt.Sprintf("\n%d imported, %d duplicates, 0 damaged\n", manyPuzzles-kept, kept))
	if got := countPuzzles(stored); kept == 0 || got != manyPuzzles {
		t.Errorf("%d puzzles, then %d", kept, got)
	}
}
