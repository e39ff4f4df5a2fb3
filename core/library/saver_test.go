package library_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
)

func TestEditsShareOneSaveUntilItRuns(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	study := l.Analyse(board.Start(board.Standard))
	var saves []func()
	study.SaveWith(library.SaveOptions{Start: func(save func()) { saves = append(saves, save) }})
	try(t, study, record.Root, "e2e4", "First.")
	try(t, study, record.Root, "d2d4", "Second.")
	if len(saves) != 1 || exported(t, l) != "" {
		t.Fatalf("%d saves were asked for, and the library holds %q", len(saves), exported(t, l))
	}
	saves[0]()
	if text := exported(t, l); !strings.Contains(text, "First.") || !strings.Contains(text, "Second.") {
		t.Error(text)
	}
	study.Undo()
	study.Save()
	saves[1]() // It comes late, and must bring nothing back.
	if text := exported(t, l); strings.Contains(text, "Second.") || study.Forked() {
		t.Error(text)
	}
}

func TestSavesOnOtherGoroutinesEndWithTheLastEdit(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	study := l.Analyse(board.Start(board.Standard))
	var saves sync.WaitGroup
	study.SaveWith(library.SaveOptions{Start: saves.Go})
	for i := range 300 {
		try(t, study, record.Root, "e2e4", record.Comment(strings.Repeat("x", i+1)))
	}
	saves.Wait()
	stored := open(t, l, study.Ref()).Tree()
	if got := stored.Notes(stored.Next(record.Root)).After; len(got) != 300 || list(t, l, library.Query{}).Len() != 1 {
		t.Errorf("%d letters are stored, in %d games", len(got), list(t, l, library.Query{}).Len())
	}
}

// draftOf edits a study while its library's folder is out of reach.
func draftOf(t *testing.T, folder string, begin func(*library.Library) *library.Study) (draft library.Draft) {
	t.Helper()
	l := newLibrary(t, folder)
	study := begin(l)
	l.Close()
	must(t, os.Rename(folder, folder+".away"))
	must(t, os.WriteFile(folder, nil, 0o600))
	study.SaveWith(library.SaveOptions{Unsaved: func(_ *library.Study, unsaved *library.Draft) { draft = *unsaved }})
	try(t, study, record.Root, "g2g3", "Unsaved.")
	must(t, os.Remove(folder))
	must(t, os.Rename(folder+".away", folder))
	return draft
}

func TestADraftIsStoredOnceAndOverwritesNothing(t *testing.T) {
	imported := func(l *library.Library) *library.Study {
		return open(t, l, list(t, l, library.Query{Text: "spring"}).Game(0).Ref)
	}
	room := func(l *library.Library) *library.Study {
		study, err := openRoom(l, roomGame(t, "e2e4"))
		must(t, err)
		return study
	}
	for name, c := range map[string]struct {
		begin           func(*library.Library) *library.Study
		editedMeanwhile bool
		added           int
	}{
		"a game":           {begin: imported},
		"a changed game":   {begin: imported, editedMeanwhile: true, added: 1},
		"a room":           {begin: room},
		"a changed room":   {begin: room, editedMeanwhile: true, added: 1},
		"an unsaved board": {begin: func(l *library.Library) *library.Study { return l.Analyse(board.Start(board.Standard)) }, added: 1},
	} {
		t.Run(name, func(t *testing.T) {
			folder := filepath.Join(t.TempDir(), "data")
			l := newLibrary(t, folder)
			before := importText(t, l, someGames).Imported
			l.Close()
			draft := draftOf(t, folder, c.begin)
			if c.editedMeanwhile {
				try(t, c.begin(l), record.Root, "b2b3", "Later.")
			}
			must(t, l.SaveDraft(draft))
			must(t, l.SaveDraft(draft))
			var all strings.Builder
			must(t, l.ExportRoom(&all, roomGame(t, "e2e4")))
			text, added := all.String()+exported(t, l), list(t, l, library.Query{}).Len()-before
			if added != c.added || strings.Count(text, "Unsaved.") != 1 || strings.Contains(text, "Later.") != c.editedMeanwhile {
				t.Errorf("%d games were added:\n%s", added, text)
			}
		})
	}
}

func TestARoomsCommentOutlivesUndoingEveryMove(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	played := roomGame(t, "e2e4", "e7e5", "g1f3")
	study, err := openRoom(l, played)
	must(t, err)
	tree := study.Tree()
	try(t, study, tree.Next(tree.Next(record.Root)), "g1f3", "Develops.")

	study, err = openRoom(l, roomGame(t))
	must(t, err)
	must(t, study.Edit(func(e record.Editor) error {
		e.Tree.SetNotes(record.Root, record.Notes{After: "My game."})
		return nil
	}))
	var out strings.Builder
	must(t, l.ExportRoom(&out, played))
	if !strings.Contains(out.String(), "{My game.} 1. e4 e5 2. Nf3 {Develops.} *") {
		t.Error(out.String())
	}
}
