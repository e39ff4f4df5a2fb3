package library_test

import (
	"database/sql"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
	"rookery/core/train/puzzles"
)

var writeFixture = flag.Bool("write-fixture", false, "write testdata/format-5, which must never change once released")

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
	found, err := l.Explore(t.Context(), after(t, "e4 c5 Nf3 d6"), library.Query{})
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
	must(t, l.SaveReview(list(t, l, library.Query{}).Game(0).Ref, sicilianBlamed(t)))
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

// wantFixtureWork checks what the fixtures hold from format 2 on: two reviews and two attempts.
func wantFixtureWork(t *testing.T, l *library.Library) {
	t.Helper()
	room, game, stamps := library.RoomRef(roomGame(t).ID), list(t, l, library.Query{Text: "spring"}).Game(0).Ref, stampsIn(t, l)
	if !reflect.DeepEqual(reviewIn(t, l, game), sicilianBlamed(t)) || !reflect.DeepEqual(reviewIn(t, l, room), begunReview(t)) || !stamps[game].Done || stamps[room].Done {
		t.Errorf("%+v\n%+v\n%+v", reviewIn(t, l, game), reviewIn(t, l, room), stamps)
	}
	if attempts, err := l.Attempts(); err != nil || !reflect.DeepEqual(attempts, someAttempts) {
		t.Errorf("%+v (%v)", attempts, err)
	}
}

func begunReview(t *testing.T) *review.Review {
	t.Helper()
	return sicilianBlamed(t).For(roomGame(t, "e2e4", "d7d5", "e4d5", "c7c6", "d5c6", "a7a6", "c6b7", "a6a5", "b7a8n").Record)
}

// dropImportedReviews lets the games be compared as they export without a review.
func dropImportedReviews(t *testing.T, folder string) {
	t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(folder, "library.db"))
	must(t, err)
	_, err = db.Exec("DELETE FROM reviews WHERE game != 0")
	must(t, errors.Join(err, db.Close()))
}

func TestFormatTwoOpensWhole(t *testing.T) {
	folder := copyOf(t, "testdata/format-2")
	l := newLibrary(t, folder)
	wantFixtureWork(t, l)
	dropImportedReviews(t, folder)
	wantFixtureGames(t, l)
	if damage := store.Damages(folder); damage != nil {
		t.Errorf("%+v", damage)
	}
}

func TestTheWorkInFormatTwoIsBackedUpAndOutlivesItsImport(t *testing.T) {
	folder := copyOf(t, "testdata/format-2")
	l := newLibrary(t, folder)
	kept, err := l.RemoveImport(list(t, l, library.Query{}).Game(0).Source)
	must(t, err)
	l.Close()
	if backups, _ := filepath.Glob(filepath.Join(folder, "backups", "library-*.db")); kept != 1 || len(backups) != 1 {
		t.Errorf("%d kept, backups %v", kept, backups)
	}
	wantFixtureWork(t, l)
}

// The third format adds a second import that holds one of the games, and a comment after a variation.
func TestFormatThreeOpensWhole(t *testing.T) {
	const fixture, later = "testdata/format-3", "[White \"\xb1\xe8\"]\n\n1. e4 (1. d4) {After.} 1... e5 *\n"
	folder := copyOf(t, fixture)
	l := newLibrary(t, folder)
	wantFixtureWork(t, l)
	wantSources(t, l, "games.pgn 4, later.pgn 3")
	if got := exported(t, l); !strings.Contains(got, `[White "김"]`) || !strings.Contains(got, "(1. d4) {After.}") {
		t.Error(got)
	}
	if report := importAs(t, l, "later.pgn", later, pgn.Encoding{}); report.Duplicates != 1 {
		t.Errorf("its encoding is forgotten: %+v", report)
	}
	must(t, l.Remove(list(t, l, library.Query{Text: "김", Results: []record.Result{record.Unfinished}}).Game(0).Ref))
	dropImportedReviews(t, folder)
	wantFixtureGames(t, l)
}

// The fourth format adds a collection of a game and a room, two joined spellings, and a review's summary.
func TestFormatFourOpensWhole(t *testing.T) {
	const fixture = "testdata/format-4"
	room := roomGame(t, "e2e4")
	l := newLibrary(t, copyOf(t, fixture))
	wantFixtureWork(t, l)
	wantSources(t, l, "games.pgn 4, later.pgn 3")
	l.SetRooms([]store.Summary{room.Summary()}, nil)
	wantWhites(t, l, library.Query{Collection: "Réti's"}, "Me|Brown")
	wantWhites(t, l, library.Query{Player: library.Named("Adams")}, "Brown|Adams")
}

// The fifth format adds puzzles: one in Lichess's form, and one from EPD with two solutions.
func TestFormatFiveOpensWhole(t *testing.T) {
	const fixture = "testdata/format-5"
	files := map[string]string{
		"a.csv": "abcde,r3k3/p6p/8/3N4/8/8/P5PP/6K1 b - - 0 11,h7h6 d5c7 e8d7 c7a8,3900,0,0,0,fork short\n",
		"b.epd": "6k1/5ppp/8/8/8/8/8/RR4K1 w - - bm Ra8 Rb8;\n",
	}
	if *writeFixture {
		folder := copyOf(t, "testdata/format-4")
		for name, content := range files {
			path := filepath.Join(t.TempDir(), name)
			must(t, os.WriteFile(path, []byte(content), 0o600))
			_, err := puzzles.Import(t.Context(), newLibrary(t, folder), path, func(library.Progress) {})
			must(t, err)
		}
		data, err := os.ReadFile(filepath.Join(folder, "library.db"))
		must(t, errors.Join(err, os.MkdirAll(fixture, 0o755), os.WriteFile(fixture+"/library.db", data, 0o644)))
	}
	l := newLibrary(t, copyOf(t, fixture))
	wantFixtureWork(t, l)
	wantSources(t, l, "games.pgn 4, later.pgn 3")
	pick := func(query puzzles.Query) puzzles.Puzzle {
		picked, err := puzzles.Pick(l, query, 1, rand.New(rand.NewPCG(1, 1)))
		if err != nil || len(picked) != 1 {
			t.Fatalf("%+v gives %v (%v)", query, picked, err)
		}
		return picked[0]
	}
	if p := pick(puzzles.Query{Rating: 3900, Theme: "fork"}); p.ID != "abcde" || p.Rating != 3900 || len(p.Solution) != 3 || p.Game().Len() != 1 {
		t.Errorf("%+v", p)
	}
	if p := pick(puzzles.Query{Source: "b.epd", Theme: "backRankMate"}); len(p.Solution) != 1 || len(p.Alternatives) != 1 || p.Game().Len() != 0 {
		t.Errorf("%+v", p)
	}
}
