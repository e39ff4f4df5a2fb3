package library_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
)

func TestAnImportCountsAndNamesItsProblems(t *testing.T) {
	report := importText(t, newLibrary(t, t.TempDir()), someGames)
	if report.Imported != 4 || report.Duplicates != 0 || report.Damaged != 1 || len(report.Problems) != 1 {
		t.Fatalf("%+v", report)
	}
	if problem := report.Problems[0]; problem.File != "games.pgn" || problem.Game != 3 || problem.Line != 18 || problem.Names[0] != "Adams" {
		t.Errorf("%+v", problem)
	}
}

func TestOnlyTheSameGameIsADuplicate(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	first := importText(t, l, someGames)
	for name, text := range map[string]string{"the file": someGames, "its export": exported(t, l)} {
		if again := importText(t, l, text); again.Imported != 0 || again.Duplicates != 4 || again.First != first.First || again.Source != first.Source {
			t.Errorf("%s again: %+v", name, again)
		}
	}
	changed := strings.NewReplacer("The usual.", "The best.", "Autumn", "Winter").Replace(someGames)
	if report := importText(t, l, changed+"\n"+changed); report.Imported != 2 || report.Duplicates != 6 {
		t.Errorf("with a comment and a tag changed, twice: %+v", report)
	}
}

func TestVariationsNestedAnotherWayAreTheSameGame(t *testing.T) {
	report := importText(t, newLibrary(t, t.TempDir()), "1. e4 (1. d4 (1. c4) d5) e5 *\n\n1. e4 (1. d4 d5) (1. c4) e5 *\n")
	if report.Imported != 1 || report.Duplicates != 1 {
		t.Errorf("%+v", report)
	}
}

func TestASecondRoundTripGivesTheSameBytes(t *testing.T) {
	first, second := newLibrary(t, t.TempDir()), newLibrary(t, t.TempDir())
	importText(t, first, someGames)
	once := exported(t, first)
	importText(t, second, once)
	if twice := exported(t, second); once != twice || !strings.Contains(once, "[%cal Gf4e5]") || !strings.Contains(once, "Ke4") {
		t.Errorf("first:\n%s\nsecond:\n%s", once, twice)
	}
}

func TestManyGamesKeepTheirOrderAndNumbers(t *testing.T) {
	_, text := randomGames(1500, board.Start(board.Standard))
	l := newLibrary(t, t.TempDir())
	report := importText(t, l, text+"1. e5 *\n")
	if report.Imported != 1501 || len(report.Problems) != 1 || report.Problems[0].Game != 1501 || report.Problems[0].Line != 1+strings.Count(text, "\n") {
		t.Errorf("%d imported, faults %+v", report.Imported, report.Problems)
	}
	if !strings.HasPrefix(exported(t, l), text) {
		t.Error("the export differs from what was imported")
	}
}

func TestACancelledImportKeepsWholeGamesAndCanBeFinished(t *testing.T) {
	_, text := randomGames(1500, board.Start(board.Standard))
	l := newLibrary(t, t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	part, err := l.Import(ctx, "many.pgn", strings.NewReader(text), int64(len(text)), pgn.Encoding{}, func(library.Progress) { cancel() })
	if !errors.Is(err, context.Canceled) || part.Imported == 0 || part.Imported != list(t, l, library.Query{}).Len() {
		t.Fatalf("%+v, %v", part, err)
	}
	if rest := importText(t, l, text); rest.Duplicates != part.Imported || rest.Imported == 0 || exported(t, l) != text {
		t.Errorf("after %d games, the rest gave %+v", part.Imported, rest)
	}
}

func TestAnImportOutlivesTheRemovalOfItsBeginning(t *testing.T) {
	var text strings.Builder
	for game := range 4000 {
		fmt.Fprintf(&text, "1. e4 {%d %s} *\n\n", game, strings.Repeat("long ", 200))
	}
	l, removed := newLibrary(t, t.TempDir()), 0
	report, err := l.Import(t.Context(), "long.pgn", strings.NewReader(text.String()), int64(text.Len()), pgn.Encoding{}, func(library.Progress) {
		if sources, _ := l.Sources(); len(sources) > 0 && removed == 0 {
			removed = sources[0].Games
			_, err := l.RemoveImport(sources[0].ID)
			must(t, err)
		}
	})
	if left := list(t, l, library.Query{Source: report.Source}).Len(); err != nil || removed == 0 || left == 0 || left != 4000-removed {
		t.Errorf("%d removed and %d left (%v)", removed, left, err)
	}
}

func TestTwoCopiesImportingOneFileStoreItOnce(t *testing.T) {
	_, text := randomGames(600, board.Start(board.Standard))
	folder := t.TempDir()
	var copies sync.WaitGroup
	for range 2 {
		l := newLibrary(t, folder)
		copies.Go(func() {
			if _, err := l.Import(t.Context(), "many.pgn", strings.NewReader(text), int64(len(text)), pgn.Encoding{}, nil); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	if got := list(t, newLibrary(t, folder), library.Query{}).Len(); got != 600 {
		t.Errorf("%d games", got)
	}
}

func TestWhatIsNoPGNIsRefusedAndLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	l, picture := newLibrary(t, folder), filepath.Join(t.TempDir(), "board.png")
	must(t, os.WriteFile(picture, []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00"), 0o600))
	var notPGN *pgn.NotPGNError
	if _, err := l.ImportFile(t.Context(), picture, pgn.Encoding{}, nil); !errors.As(err, &notPGN) {
		t.Errorf("a picture: %v", err)
	}
	var notAFile *library.NotAFileError
	if _, err := l.ImportFile(t.Context(), folder, pgn.Encoding{}, nil); !errors.As(err, &notAFile) {
		t.Errorf("a folder: %v", err)
	}
	if files, err := os.ReadDir(folder); err != nil || len(files) != 0 {
		t.Errorf("the data folder has %v (%v)", files, err)
	}
}
