package library_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
)

var writeFixture = flag.Bool("write-fixture", false, "write testdata/format-2, which must never change once released")

func copyOf(t *testing.T, fixture string) string {
	t.Helper()
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(fixture)))
	return folder
}

// wantFixtureGames checks what every fixture holds: someGames with an edit, and the notes on a room.
func wantFixtureGames(t *testing.T, l *library.Library) {
	t.Helper()
	want, err := os.ReadFile("testdata/format-1/games.pgn")
	must(t, err)
	found, err := l.Explore(t.Context(), after(t, "e4 c5 Nf3 d6"), library.Scope{})
	must(t, err)
	var room strings.Builder
	must(t, l.ExportRoom(&room, roomGame(t, "e2e4")))
	if got := exported(t, l); got != string(want) || found.Games.Len() != 2 || !strings.Contains(room.String(), "Or this.") {
		t.Errorf("%d games by position, and:\n%s%s", found.Games.Len(), got, &room)
	}
}

func TestFormatOneOpensWhole(t *testing.T) {
	l := newLibrary(t, copyOf(t, "testdata/format-1"))
	wantFixtureGames(t, l)
	if report := importText(t, l, someGames); report.Duplicates != 4 {
		t.Errorf("its digests no longer match: %+v", report)
	}
	must(t, l.SaveReview(list(t, l, library.Query{}).Card(0).Subject(), sicilianBlamed(t)))
	must(t, l.AddAttempt(someAttempts[0]))
}

func TestFormatOneIsReadWhereItCannotBeMigrated(t *testing.T) {
	folder := copyOf(t, "testdata/format-1")
	must(t, errors.Join(os.Chmod(filepath.Join(folder, "library.db"), 0o400), os.Chmod(folder, 0o500)))
	t.Cleanup(func() { must(t, os.Chmod(folder, 0o700)) })
	if os.WriteFile(filepath.Join(folder, "probe"), nil, 0o600) == nil {
		t.Skip("this user can write to any folder")
	}
	l := newLibrary(t, folder)
	wantFixtureGames(t, l)
	if attempts, err := l.Attempts(); err != nil || len(attempts)+len(stampsIn(t, l)) != 0 {
		t.Errorf("%v (%v)", attempts, err)
	}
}

func TestFormatTwoOpensWhole(t *testing.T) {
	const fixture = "testdata/format-2"
	room, whole := library.SubjectOf(roomGame(t)), sicilianBlamed(t)
	begun := whole.For(roomGame(t, "e2e4", "d7d5", "e4d5", "c7c6", "d5c6", "a7a6", "c6b7", "a6a5", "b7a8n").Record)
	if *writeFixture {
		l := newLibrary(t, fixture)
		try(t, open(t, l, importText(t, l, someGames).First), record.Root, "g2g3", "Slow.")
		study, err := l.OpenRoom(roomGame(t, "e2e4"))
		must(t, err)
		try(t, study, record.Root, "d2d4", "Or this.")
		must(t, errors.Join(l.SaveReview(list(t, l, library.Query{Text: "spring"}).Card(0).Subject(), whole), l.SaveReview(room, begun),
			l.AddAttempt(someAttempts[0]), l.AddAttempt(someAttempts[1]), l.Close(), os.Remove(fixture+"/.lock")))
	}
	folder := copyOf(t, fixture)
	l := newLibrary(t, folder)
	game, stamps := list(t, l, library.Query{Text: "spring"}).Card(0).Subject(), stampsIn(t, l)
	if !reflect.DeepEqual(reviewIn(t, l, game), whole) || !reflect.DeepEqual(reviewIn(t, l, room), begun) || !stamps[game].Done || stamps[room].Done {
		t.Errorf("%+v\n%+v\n%+v", reviewIn(t, l, game), reviewIn(t, l, room), stamps)
	}
	if attempts, err := l.Attempts(); err != nil || !reflect.DeepEqual(attempts, someAttempts) {
		t.Errorf("%+v (%v)", attempts, err)
	}
	// The games are compared as they export without a review.
	file, id := store.NewLibrary(folder), list(t, l, library.Query{Text: "spring"}).Card(0).ID
	must(t, errors.Join(file.WritePatiently(func(from store.Shelves) error {
		return from.RemoveReview(store.ReviewKey{Game: store.ShelvedID(id)})
	}), file.Close()))
	wantFixtureGames(t, l)
}
