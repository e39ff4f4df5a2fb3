package library_test

import (
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

// koreanGame has 김민수 as White and as a comment, in code page 949.
const koreanGame = "[White \"\xb1\xe8\xb9\xce\xbc\xf6\"]\n\n1. e4 {\xb1\xe8\xb9\xce\xbc\xf6} c5 *\n\n"

func TestTheRightEncodingReplacesGarbledGames(t *testing.T) {
	for _, wrong := range []pgn.Encoding{{}, pgn.Cyrillic, pgn.WesternByBytes} {
		l := newLibrary(t, t.TempDir())
		first := importAs(t, l, "club.pgn", koreanGame+benGame, wrong).First
		must(t, l.SaveReview(first, sicilianBlamed(t)))
		report := importAs(t, l, "club.pgn", koreanGame+benGame, pgn.Korean)
		if report.Imported != 1 || report.Replaced != 1 || report.Duplicates != 1 || report.First != first || len(stampsIn(t, l)) != 1 {
			t.Errorf("after %v: %+v", wrong, report)
		}
		// A later import that chooses nothing must not garble them again.
		for _, again := range []pgn.Encoding{pgn.Korean, {}} {
			if report := importAs(t, l, "club.pgn", koreanGame+benGame, again); report.Duplicates != 2 {
				t.Errorf("again as %v: %+v", again, report)
			}
		}
		wantSources(t, l, "club.pgn 2")
		if text := exported(t, l); strings.Count(text, "김민수") != 2 {
			t.Errorf("after %v:\n%s", wrong, text)
		}
	}
}

func TestReplacingAGarbledGameKeepsItsEdits(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	study := open(t, l, importText(t, l, koreanGame).First)
	try(t, study, record.Root, "d2d4", "Mine.")
	try(t, study, record.Root, "e2e4", study.Tree().Notes(study.Tree().Next(record.Root)).After+" is right")
	importAs(t, l, "games.pgn", koreanGame, pgn.Korean)
	if text := exported(t, l); !strings.Contains(text, `[White "김민수"]`) || !strings.Contains(text, "1. e4 {김민수 is right} (1. d4 {Mine.})") {
		t.Error(text)
	}
	wantSources(t, l, "games.pgn 1")
}

func TestImportingOnesOwnExportAddsNothing(t *testing.T) {
	folder := t.TempDir()
	l, rooms := newLibrary(t, folder), store.New(folder)
	defer func() { must(t, rooms.Close()) }()
	l.DescribeMove = func(review.MoveReview) string { return "This loses." }
	exportAll := func() string {
		var out strings.Builder
		must(t, l.ExportAll(t.Context(), &out, rooms))
		return out.String()
	}
	room := roomGame(t, "e2e4", "c7c5")
	room.Names = record.Names{}
	room, err := rooms.Save(room, true)
	must(t, err)
	must(t, l.SaveReview(library.RoomRef(room.ID), sicilianBlamed(t)))
	notes, err := openRoom(l, room)
	must(t, err)
	try(t, notes, record.Root, "d2d4", "Or  this.")
	edited := open(t, l, importText(t, l, someGames).First)
	try(t, edited, record.Root, "g2g3", "Slow.")
	must(t, l.SaveReview(edited.Ref(), sicilianBlamed(t)))
	must(t, l.SaveReview(importAs(t, l, "ann.pgn", annGame, pgn.Encoding{}).First, sicilianBlamed(t)))
	try(t, l.Analyse(board.Start(board.Standard)), record.Root, "b2b3", "A board.")
	earlier := exportAll()

	room.Record, room.Names[board.White] = roomGame(t, "e2e4", "c7c5", "g1f3").Record, "Ann"
	_, err = rooms.Save(room, true)
	must(t, err)
	try(t, edited, record.Root, "a2a3", "Slower.")
	latest := exportAll()
	for _, text := range []string{earlier, latest} {
		if report := importAs(t, l, "export.pgn", text, pgn.Encoding{}); report.Imported != 0 || report.Duplicates != 7 || exportAll() != latest {
			t.Errorf("%+v", report)
		}
	}
	// What has been written into an export elsewhere is not in the library yet.
	changed := strings.NewReplacer("Slow.", "Quiet.", "Or this.", "Or that.").Replace(latest)
	if report := importAs(t, l, "changed.pgn", changed, pgn.Encoding{}); report.Imported != 2 {
		t.Errorf("%+v", report)
	}
}

func TestAGameThatAnEarlierFormatFlattenedIsReplaced(t *testing.T) {
	const tags = "[White \"Ann\"]\n\n"
	l := newLibrary(t, t.TempDir())
	first := importText(t, l, tags+"1. e4 {One. Two. Three. Four.} (1. d4) (1. c4) e5 *").First
	report := importText(t, l, tags+"1. e4 {One.\n\nTwo.} (1. d4) {Three.} (1. c4) {Four.} e5 *")
	if report.Replaced != 1 || report.First != first || !strings.Contains(exported(t, l), "(1. d4) {Three.}") {
		t.Errorf("%+v\n%s", report, exported(t, l))
	}
}

func TestAnExportFromAnotherTimeZoneIsStillOnesOwn(t *testing.T) {
	folder := t.TempDir()
	l, rooms := newLibrary(t, folder), store.New(folder)
	defer func() { must(t, rooms.Close()) }()
	room, err := rooms.Save(roomGame(t, "e2e4", "c7c5"), false)
	must(t, err)
	var out strings.Builder
	must(t, l.ExportAll(t.Context(), &out, rooms))
	for days, want := range map[int]int{-1: 0, 1: 0, 2: 1} {
		const layout = "2006.01.02"
		moved := strings.Replace(out.String(), room.Created.Local().Format(layout), room.Created.Local().AddDate(0, 0, days).Format(layout), 1)
		if report := importText(t, l, moved); report.Imported != want {
			t.Errorf("%d days off: %+v", days, report)
		}
	}
}
