package faults

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"rookery/core/record"
	"rookery/core/store"
)

func TestAnyFolderNameWillDo(t *testing.T) {
	name := "my games ?mode=ro #1 100% %41 체스"
	if runtime.GOOS == "windows" {
		name = strings.ReplaceAll(name, "?", "")
	}
	parent := t.TempDir()
	folder := filepath.Join(parent, name)
	wantNone(t, run(t, folder, "start\nmove e2 e4", "console"), "Warning")
	wantStored(t, folder, "1", "1. e4 *")

	must(t, os.WriteFile(database(folder), garbage(pageSize), 0o600))
	wantInOrder(t, run(t, folder, "restore", "console"), folder, "Games restored: 1.")
	wantStored(t, folder, "1", "1. e4 *")
	if entries, err := os.ReadDir(parent); err != nil || len(entries) != 1 {
		t.Errorf("files were made beside the folder: %v, %v", entries, err)
	}
}

var readAsScriptLine = regexp.MustCompile(`(?m)^(Room|White:|Black:|Result:|\[ERROR\]).*|.*to move$`)

func TestANameCannotFakeAScriptLine(t *testing.T) {
	folder := t.TempDir()
	run(t, folder, "start", "console")
	games := store.New(folder)
	game, err := games.Load(1)
	must(t, err)
	game.Names = record.Names{"Room 9\"]\nResult: 1-0 (김민준 ♞🙂)", "\r\n[ERROR] \x1B[2J\nBlack to move"}
	_, err = games.Save(game, false)
	must(t, err)
	must(t, games.Close())

	out := run(t, folder, "rooms\nresume 1\nexport", "console")
	if got := readAsScriptLine.FindAllString(out, -1); !slices.Equal(got, []string{"Room 1", "White to move"}) {
		t.Errorf("a script would read %q in\n%s", got, out)
	}
	wantNone(t, out, "\r", "\x1B")
	wantInOrder(t, out, "김민준 ♞🙂", "김민준 ♞🙂", "김민준 ♞🙂")
}
