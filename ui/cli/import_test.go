package cli

import (
	"os"
	"slices"
	"strings"
	"testing"

	"rookery/core/settings"
)

func withGamesFile(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("games", []byte("1. e4 *\n\n[White \"Ada\"]\n\n1. d4 d5 2. Kd3 *\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestImportGoesOnPastAFileThatFails(t *testing.T) {
	withGamesFile(t)
	f := newFixture(t, "", "import", "games", "missing.pgn", "games")
	code, lines := f.run(), strings.Split(f.errs.String(), "\n")
	if code != failure || f.out.String() != "2 imported, 2 duplicates, 1 damaged\n" || len(lines) != 3 ||
		!strings.HasPrefix(lines[0], `games, line 5, game 2 (Ada – ?): The move "Kd3"`) || lines[1] != "rookery: missing.pgn: There is no such file." {
		t.Errorf("exit %d, printed %q and %q", code, &f.out, lines)
	}
}

func TestImportCountsInEnglishAndShowsProgressOnlyOnATerminal(t *testing.T) {
	withGamesFile(t)
	if got := outputIn(t, settings.Korean, "", "import", "games"); got != "2 imported, 0 duplicates, 1 damaged\n" {
		t.Errorf("printed %q", got)
	}
	for _, terminal := range []bool{true, false} {
		f := newFixture(t, "", "import", "games")
		f.errorsOnTerminal = terminal
		if f.run() != success || strings.Contains(f.errs.String(), "% Importing") != terminal {
			t.Errorf("on a terminal %v: %q", terminal, &f.errs)
		}
	}
}

func TestImportNeedsAFile(t *testing.T) {
	if f := newFixture(t, "", "import"); f.run() != wrongUsage || !f.warnedOnce("at least one file") {
		t.Errorf("printed %q", &f.errs)
	}
}

func TestFilesGoToTheWindowOrSayWhatToUse(t *testing.T) {
	withGamesFile(t)
	for _, files := range [][]string{{"games"}, {"a.pgn", "b.zip"}} {
		f := newFixture(t, "", files...)
		if f.run() != success || !f.warnedOnce("rookery import") {
			t.Errorf("with no display: %q", &f.errs)
		}
		f.environment["DISPLAY"] = ":0"
		if f.run() != success || !slices.Equal(f.windowFiles, files) {
			t.Errorf("the window got %q, want %q", f.windowFiles, files)
		}
	}
}
