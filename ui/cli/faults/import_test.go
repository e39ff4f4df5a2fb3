package faults

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/library"
)

const manyGames, theirMoves = 100_000, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 1-0\n"

func bigFile(t *testing.T) string {
	t.Helper()
	var games strings.Builder
	for i := range manyGames {
		fmt.Fprintf(&games, "[Event \"%d\"]\n[Result \"1-0\"]\n\n%s\n", i, theirMoves)
	}
	path := filepath.Join(t.TempDir(), "many.pgn")
	must(t, os.WriteFile(path, []byte(games.String()), 0o600))
	return path
}

// importUnderWay returns an import that has stored some games. On a fast machine it may have stored all.
func importUnderWay(t *testing.T, folder, file string) *process {
	t.Helper()
	p := launch(t, command(t, folder, "import", file))
	awaitStored(t, folder, hasGames)
	return p
}

// awaitStored watches a library that another process is writing.
func awaitStored(t *testing.T, folder string, stored func(*library.Library) bool) {
	t.Helper()
	games := library.New(folder)
	defer games.Close()
	await(t, "anything to be stored", func() bool { return stored(games) })
}

func hasGames(in *library.Library) bool {
	sources, err := in.Sources()
	return err == nil && len(sources) > 0 && sources[0].Games > 0
}

func wholeGames(t *testing.T, folder string) int {
	t.Helper()
	exported := run(t, folder, "", "export")
	begun, whole := strings.Count(exported, "[Event "), strings.Count(exported, theirMoves)
	if begun != whole {
		t.Fatalf("%d of %d games are whole", whole, begun)
	}
	return whole
}

func TestAKilledImportLeavesWholeGamesAndCanBeCompleted(t *testing.T) {
	folder, file := t.TempDir(), bigFile(t)
	p := importUnderWay(t, folder, file)
	must(t, p.cmd.Process.Kill())
	p.wait()
	kept := wholeGames(t, folder)
	t.Logf("%d of %d games were stored before the kill", kept, manyGames)
	wantInOrder(t, run(t, folder, "", "import", file), fmt.Sprintf("%d imported, %d duplicates, 0 damaged\n", manyGames-kept, kept))
	if got := wholeGames(t, folder); kept == 0 || got != manyGames {
		t.Errorf("%d games, then %d", kept, got)
	}
}

func TestAGameIsSavedDuringAnImport(t *testing.T) {
	folder := t.TempDir()
	console := openConsole(t, folder)
	importing := importUnderWay(t, folder, bigFile(t))
	console.ask("start")
	for played, move := range pawnMarch() {
		wantNone(t, console.ask("move "+move[:2]+" "+move[2:]), "Warning", "[ERROR]")
		if played == 1 {
			wantStored(t, folder, "1", "1. a3 a6 *")
		}
	}
	wantInOrder(t, importing.leave(), fmt.Sprint(manyGames, " imported"))
	must(t, console.cmd.Process.Kill())
	console.wait()
	wantInOrder(t, run(t, folder, "", "export", "--room", "1"), "h5 *")
}
