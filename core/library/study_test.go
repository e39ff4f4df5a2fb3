package library_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
)

func open(t *testing.T, l *library.Library, game library.GameRef) *library.Study {
	t.Helper()
	study, err := l.Open(game, nil)
	must(t, err)
	return study
}

// try plays a move after a node, and writes a comment on it.
func try(t *testing.T, study *library.Study, after record.NodeID, move string, comment record.Comment) {
	t.Helper()
	request, err := board.ParseRequest(move)
	must(t, err)
	must(t, study.Edit(func(e record.Editor) error {
		id, err := e.Play(after, request)
		e.Tree.SetNotes(id, record.Notes{After: comment})
		return err
	}))
}

func TestEditsSaveThemselvesAndCanBeUndone(t *testing.T) {
	folder := t.TempDir()
	l := newLibrary(t, folder)
	study := open(t, l, importText(t, l, someGames).First)
	before := exported(t, l)
	try(t, study, record.Root, "g2g3", "Slow.")
	if text := exported(t, newLibrary(t, folder)); !strings.Contains(text, "1. g3 {Slow.}") || !study.Played() {
		t.Errorf("another copy exports:\n%s", text)
	}
	if report := importText(t, l, someGames); report.Imported != 0 {
		t.Errorf("the edited game came in again: %+v", report)
	}
	study.Undo()
	if exported(t, l) != before || study.CanUndo() || study.SaveError() != nil {
		t.Errorf("after undoing (%v):\n%s", study.SaveError(), exported(t, l))
	}
}

func TestRemovingAnImportKeepsTheEditedGames(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	report := importText(t, l, someGames)
	edited := list(t, l, library.Query{Text: "autumn"}).Game(0).Ref
	try(t, open(t, l, edited), record.Root, "g2g3", "")
	kept, err := l.RemoveImport(report.Source)
	if games := list(t, l, library.Query{}); err != nil || kept != 1 || games.Len() != 1 || games.Game(0).Ref != edited {
		t.Fatalf("kept %d: %s (%v)", kept, whites(games), err)
	}
	if _, err := l.Open(report.First, nil); !errors.Is(err, library.ErrRemoved) {
		t.Errorf("a removed game opens with %v", err)
	}
	again := importText(t, l, someGames)
	must(t, l.Remove(edited))
	if sources, err := l.Sources(); err != nil || again.Imported != 3 || len(sources) != 1 || sources[0].Games != 3 {
		t.Errorf("%+v after %+v (%v)", sources, again, err)
	}
}

func TestTwoCopiesEditingOneGameBothKeepTheirWork(t *testing.T) {
	folder := t.TempDir()
	a, b := newLibrary(t, folder), newLibrary(t, folder)
	game := importText(t, a, someGames).First
	first, second := open(t, a, game), open(t, b, game)
	try(t, first, record.Root, "g2g3", "Mine.")
	try(t, second, record.Root, "b2b3", "Yours.")
	if text := exported(t, a); first.Forked() || !second.Forked() || !strings.Contains(text, "Mine.") || !strings.Contains(text, "Yours.") {
		t.Errorf("forked %v and %v:\n%s", first.Forked(), second.Forked(), text)
	}
}

func TestAnAnalysisBoardIsStoredFromItsFirstNoteOnceThatIsPossible(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "data")
	must(t, os.WriteFile(blocker, nil, 0o600))
	l := newLibrary(t, filepath.Join(blocker, "rookery"))
	study := l.Analyse(board.Start(board.Standard))
	try(t, study, record.Root, "e2e4", "Open.")
	if study.SaveError() == nil || study.Tree().Next(record.Root) == record.Root {
		t.Fatal("the edit should be kept in memory, with an error")
	}
	must(t, os.Remove(blocker))
	try(t, study, study.Tree().Next(record.Root), "c7c6", "")
	if games := list(t, l, library.Query{Text: "caro"}); study.SaveError() != nil || games.Len() != 1 || games.Game(0).Ref != study.Ref() {
		t.Errorf("%d games (%v)", games.Len(), study.SaveError())
	}
}

func TestARoomsNotesOutliveUndoAndLaterMoves(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	study, err := openRoom(l, roomGame(t, "e2e4", "e7e5"))
	must(t, err)
	try(t, study, study.Tree().Next(record.Root), "e7e5", "Solid.")
	var out strings.Builder
	must(t, l.ExportRoom(&out, roomGame(t, "e2e4", "c7c5", "g1f3")))
	if !strings.Contains(out.String(), "1. e4 c5 (1... e5 {Solid.}) 2. Nf3 *") {
		t.Error(out.String())
	}
}

func TestATimedRoomsNotesReopenAsTheyWereLeft(t *testing.T) {
	l, game := newLibrary(t, t.TempDir()), roomGame(t, "e2e4")
	game.MoveTimes = []time.Duration{time.Minute}
	study, err := openRoom(l, game)
	must(t, err)
	move := study.Tree().Next(record.Root)
	notes := study.Tree().Notes(move)
	notes.After = notes.After.WithCommand("cal", "Ge4b8")
	must(t, study.Edit(func(e record.Editor) error {
		e.Tree.SetNotes(move, notes)
		return nil
	}))
	reopened, err := openRoom(l, game)
	must(t, err)
	if got := reopened.Tree().Notes(move).After; got != notes.After || got.Command("clk") == "" {
		t.Errorf("%q came back as %q", notes.After, got)
	}
}

func TestAStudyKnowsThatItsGameIsDamaged(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, someGames)
	games := list(t, l, library.Query{})
	for row, want := range []bool{false, false, true, false} {
		if got := open(t, l, games.Game(row).Ref).Damaged(); got != want {
			t.Errorf("game %d: damaged = %v", row+1, got)
		}
	}
}
