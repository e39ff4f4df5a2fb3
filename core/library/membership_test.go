package library_test

import (
	"strings"
	"testing"

	"rookery/core/library"
	"rookery/core/pgn"
)

const (
	annGame  = "[White \"Ann\"]\n\n1. e4 c5 *\n\n"
	benGame  = "[White \"Ben\"]\n\n1. d4 *\n\n"
	cleoGame = "[White \"Cleo\"]\n\n1. c4 *\n\n"
)

func TestAGameStaysWhileItBelongsToAnyImport(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	a, b := importAs(t, l, "a.pgn", annGame+benGame, pgn.Encoding{}), importAs(t, l, "b.pgn", cleoGame+annGame, pgn.Encoding{})
	c := importAs(t, l, "c.pgn", annGame, pgn.Encoding{})
	wantSources(t, l, "a.pgn 2, b.pgn 2, c.pgn 1")
	for _, step := range []struct {
		removed        library.Report
		sources, games string
	}{{a, "b.pgn 2, c.pgn 1", "Ann Cleo"}, {b, "c.pgn 1", "Ann"}, {c, "", ""}} {
		kept, err := l.RemoveImport(step.removed.Source)
		must(t, err)
		wantSources(t, l, step.sources)
		if got := whites(list(t, l, library.Query{Order: library.ByWhite})); kept != 0 || strings.ReplaceAll(got, "|", " ") != step.games {
			t.Errorf("%d kept, and %q left; want %q", kept, got, step.games)
		}
	}
}

func TestAReviewedGameOutlivesEveryImport(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	a, b := importAs(t, l, "a.pgn", annGame+benGame, pgn.Encoding{}), importAs(t, l, "b.pgn", annGame+cleoGame, pgn.Encoding{})
	ann := a.First
	must(t, l.SaveReview(ann, sicilianBlamed(t)))
	for want, report := range []library.Report{a, b} {
		if kept, err := l.RemoveImport(report.Source); err != nil || kept != want || reviewIn(t, l, ann) == nil {
			t.Errorf("%d kept, want %d (%v)", kept, want, err)
		}
	}
	wantSources(t, l, "b.pgn 1")
}

func TestAFileImportedAgainIsListedOnce(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	for _, text := range []string{annGame, annGame, benGame + annGame, benGame} {
		importText(t, l, text)
	}
	wantSources(t, l, "games.pgn 2")
	importText(t, l, cleoGame)
	wantSources(t, l, "games.pgn 2, games.pgn 1")
}

func TestARemovedGameCanBeImportedAgain(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	must(t, l.Remove(importText(t, l, annGame+benGame).First))
	if report := importText(t, l, annGame+benGame); report.Imported != 1 || report.Duplicates != 1 {
		t.Errorf("%+v", report)
	}
	wantSources(t, l, "games.pgn 2")
}
