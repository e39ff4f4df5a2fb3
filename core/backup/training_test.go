package backup_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/core/train/puzzles"
	"rookery/core/train/repertoire"
)

func (f folder) importsPuzzles(name string, count int) {
	var rows strings.Builder
	for i := range count {
		fmt.Fprintf(&rows, "%s%d,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a8,900,0,0,0,mate\n", name, i)
	}
	path := filepath.Join(f.t.TempDir(), name)
	must(f.t, os.WriteFile(path, []byte(rows.String()), 0o600))
	f.run(func(_ *store.Store, games *library.Library) {
		_, err := puzzles.Import(f.t.Context(), games, path, func(library.Progress) {})
		must(f.t, err)
	})
}

func (f folder) prepares(line string) {
	f.run(func(_ *store.Store, games *library.Library) {
		study, err := repertoire.Open(f.t.Context(), games, board.White, "Mine")
		must(f.t, err)
		_, err = repertoire.Add(study, record.TreeOf(chesstest.Game(f.t, board.Standard, "", line)))
		must(f.t, err)
	})
}

func (f folder) wantTraining(positions, studies int, sources ...store.PuzzleSource) {
	f.t.Helper()
	f.run(func(_ *store.Store, games *library.Library) {
		books, err := repertoire.Read(f.t.Context(), games)
		must(f.t, err)
		found, err := games.PuzzleSources()
		if white := books[board.White]; err != nil || white.Size() != positions || len(white.Trees()) != studies || !slices.Equal(found, sources) {
			f.t.Errorf("%d positions in %d studies, and the puzzles %v (%v)", white.Size(), len(white.Trees()), found, err)
		}
	})
}

func TestAFullBackupHasAllPuzzlesAndADailyOneTheSmallSources(t *testing.T) {
	large, small := store.PuzzleSource{Name: "large.csv", Count: 40_001}, store.PuzzleSource{Name: "small.csv", Count: 3}
	f := newFolder(t)
	f.importsPuzzles(large.Name, large.Count)
	f.importsPuzzles(small.Name, small.Count)
	f.prepares("e4 e5 Nf3")
	other := newFolder(t)
	other.restore(f.glob("backups", "library-*.db")[0])
	other.wantTraining(2, 1, small)
	other.restore(f.save())
	other.wantTraining(2, 1, large, small)
}

func TestRepertoiresThatGrewApartAreJoined(t *testing.T) {
	f := newFolder(t)
	f.prepares("e4 e5 Nf3")
	other := f.copyFor(t)
	f.prepares("e4 c5 c3")
	other.prepares("e4 e6 d4")
	f.restore(other.save())
	f.wantTraining(4, 2)
	f.prepares("e4")
	f.wantTraining(4, 1)
}
