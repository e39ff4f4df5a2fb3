package library_test

import (
	"strings"
	"testing"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
)

const (
	evaluatedGame = "[White \"Eve\"]\n\n1. e4 {[%eval 0.2] [%clk 0:03:00]} f6 {[%eval 3.0] [%cal Ge7e5] Oops.} (1... e5 $1) *\n\n"
	variantGame   = "[Variant \"Atomic\"]\n\n1. e4 e5 *\n\n"
)

func exportedWith(t *testing.T, l *library.Library, rooms *store.Store, content settings.ExportContent) string {
	t.Helper()
	var out strings.Builder
	must(t, l.Exporter(content).All(t.Context(), &out, rooms))
	return out.String()
}

func TestEachContentAddsToTheOneBefore(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, evaluatedGame+variantGame)
	for content, want := range map[settings.ExportContent]string{
		settings.MovesOnly:  "1. e4 f6 *",
		settings.WithNotes:  "1. e4 {[%clk 0:03:00]} 1... f6 {[%cal Ge7e5] Oops.} (1... e5 $1) *",
		settings.WithReview: "1. e4 {[%eval 0.2] [%clk 0:03:00]} 1... f6 $4 {[%eval 3.0] [%cal Ge7e5] Oops.} (1... e5 $1) *",
	} {
		got := strings.Join(strings.Fields(exportedWith(t, l, store.New(t.TempDir()), content)), " ")
		if !strings.Contains(got, "] "+want) || !strings.Contains(got, `[White "Eve"]`) || !strings.Contains(got, "{1. e4 e5}") {
			t.Errorf("%s: %s", content, got)
		}
	}
}

func TestNoContentHasMarkersOrComesBackAsANewGame(t *testing.T) {
	folder := t.TempDir()
	l, rooms := newLibrary(t, folder), store.New(folder)
	defer func() { must(t, rooms.Close()) }()
	l.DescribeMove = func(review.MoveReview) string { return "This loses." }

	// A file that the command line has reviewed brings markers with it.
	must(t, l.SaveReview(importText(t, l, annGame).First, sicilianBlamed(t)))
	marked := exported(t, l)
	importAs(t, l, "marked.pgn", strings.Replace(marked, "[Round \"?\"]", "[Round \"2\"]", 1), pgn.Encoding{})
	edited := open(t, l, importAs(t, l, "edited.pgn", strings.Replace(marked, "[Round \"?\"]", "[Round \"3\"]", 1), pgn.Encoding{}).First)
	try(t, edited, record.Root, "g2g3", "Slow.")
	importAs(t, l, "plain.pgn", someGames+"\n"+evaluatedGame+variantGame, pgn.Encoding{})
	supplied := importAs(t, l, "supplied.pgn", strings.Replace(evaluatedGame, "Eve", "Sue", 1), pgn.Encoding{}).First
	found, err := l.SuppliedReview(supplied)
	must(t, err)
	must(t, l.SaveReview(supplied, found))
	room, err := rooms.Save(roomGame(t, "e2e4", "c7c5"), true)
	must(t, err)
	must(t, l.SaveReview(library.RoomRef(room.ID), sicilianBlamed(t)))

	const games = 11
	for content, sentences := range map[settings.ExportContent]int{settings.MovesOnly: 0, settings.WithNotes: 0, settings.WithReview: 4} {
		text := exportedWith(t, l, rooms, content)
		if strings.Contains(text, "%rookery") || strings.Count(text, "loses.") != sentences || !strings.Contains(marked, "%rookery") {
			t.Errorf("%s:\n%s", content, text)
		}
		if report := importAs(t, l, "export.pgn", text, pgn.Encoding{}); report.Imported != 0 || report.Duplicates != games {
			t.Errorf("%s: %+v", content, report)
		}
	}
	// The same moves with other notes are not an export.
	if report := importAs(t, l, "other.pgn", strings.Replace(evaluatedGame, "Oops.", "Fine.", 1), pgn.Encoding{}); report.Imported != 1 {
		t.Errorf("%+v", report)
	}
}

func TestEveryContentKeepsTheMovesThatAreNotLegal(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	study := open(t, l, importText(t, l, "[White \"Eve\"]\n\n1. e4 {Mine.} *\n").First)
	must(t, study.Edit(func(e record.Editor) error {
		end := e.Tree.End(record.Root)
		_, err := e.Enter(end, pgn.ReadMoves("1... Nc5 2. d4!! {wow} 2...{then} d5", e.Tree.Position(end)).Run)
		return err
	}))
	study.Save()
	const label = "{The moves as written go on, but are not legal from here: "
	for content, want := range map[settings.ExportContent]string{
		settings.MovesOnly:  "1. e4 " + label + "1... Nc5 2. d4 d5} *",
		settings.WithNotes:  "1. e4 {Mine.} " + label + "1... Nc5 2. d4!! (wow",
		settings.WithReview: "1. e4 {Mine.} " + label + "1... Nc5 2. d4!! (wow",
	} {
		text := exportedWith(t, l, store.New(t.TempDir()), content)
		if !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("%s: %s", content, text)
		}
		if report := importAs(t, l, "export.pgn", text, pgn.Encoding{}); report.Imported != 0 {
			t.Errorf("%s: %+v", content, report)
		}
	}
}
