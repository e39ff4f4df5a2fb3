package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
)

var noon = time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError[E error](t *testing.T, err error) {
	t.Helper()
	typed, ok := errors.AsType[E](err)
	if !ok {
		t.Fatalf("got error %v, want a %T", err, typed)
	}
}

func wantProblem(t *testing.T, err error, want AccessProblem) {
	t.Helper()
	if got, ok := errors.AsType[*AccessError](err); !ok || got.Problem != want {
		t.Fatalf("got %v, want %q", err, want)
	}
}

func storeIn(t *testing.T, folder string) *Store {
	t.Helper()
	s := New(folder)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func gameFrom(t *testing.T, rules board.Rules, fen, moves string) Game {
	t.Helper()
	return Game{ID: NewID(), Record: chesstest.Game(t, rules, fen, moves), Created: noon, Played: noon}
}

func newGame(t *testing.T, moves string) Game {
	t.Helper()
	return gameFrom(t, board.Standard, "", moves)
}

func played(t *testing.T, game Game, moves string) Game {
	t.Helper()
	game.Record = chesstest.Continued(t, game.Record, moves)
	return game
}

func inRoom(room Number, game Game) Game {
	game.Room = room
	return game
}

func save(t *testing.T, s *Store, game Game) Game {
	t.Helper()
	saved, err := s.Save(game, false)
	must(t, err)
	return saved
}

// describe spells out every field but the revision.
func describe(g Game) string {
	return fmt.Sprintf("%s room %d rated %v %q %+v %v %s %v %s %v control %v times %v left %v created %v played %v link %+v",
		g.ID, g.Room, g.Rated, g.Names, g.Players, g.Record.Rules(), g.Record.Position(0).FEN(), g.Record.Entries(), g.Record.Current().FEN(),
		g.Record.Outcome(), g.Control, g.MoveTimes, g.Left, g.Created.UTC(), g.Played.UTC(), g.Link)
}

func wantStored(t *testing.T, s *Store, games ...Game) {
	t.Helper()
	for _, want := range games {
		got, err := s.Load(want.Room)
		must(t, err)
		if describe(got) != describe(want) || *got.Record.Position(0) != *want.Record.Position(0) {
			t.Errorf("loaded %s\nwant   %s", describe(got), describe(want))
		}
	}
}

func wantRooms(t *testing.T, s *Store, want string) {
	t.Helper()
	rooms, err := s.Rooms()
	must(t, err)
	if got := fmt.Sprint(rooms); got != want {
		t.Errorf("rooms %s, want %s", got, want)
	}
}

// tamper runs SQL as another program would.
func tamper(t *testing.T, path, statement string) {
	t.Helper()
	must(t, withConnection(path, "mode=rw", lockTimeout, func(db *sql.DB) error {
		_, err := db.Exec(statement)
		return err
	}))
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func wantContents(t *testing.T, path string, want []byte) {
	t.Helper()
	if !bytes.Equal(contents(t, path), want) {
		t.Errorf("%s was altered", path)
	}
}
