package room_test

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/store"
)

// computer is a data folder and a time that moves only when told.
type computer struct {
	t      *testing.T
	folder string
	now    clock.Reading
}

// program is one running copy.
type program struct {
	*room.Room
	store *store.Store
}

func newComputer(t *testing.T) *computer {
	t.Helper()
	return &computer{t: t, folder: t.TempDir(), now: clock.Reading{Wall: time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)}}
}

func (c *computer) launch() program {
	c.t.Helper()
	games := store.New(c.folder)
	c.t.Cleanup(func() { must(c.t, games.Close()) })
	p := program{room.New(games, func() clock.Reading { return c.now }), games}
	must(c.t, p.Reopen())
	return p
}

func (c *computer) restart(p program) program {
	c.t.Helper()
	must(c.t, errors.Join(p.Close(), p.store.Close()))
	return c.launch()
}

func (c *computer) think(p program, seconds int) {
	c.t.Helper()
	for range seconds {
		c.now = clock.Reading{Steady: c.now.Steady + time.Second, Wall: c.now.Wall.Add(time.Second)}
		must(c.t, p.Tick())
	}
}

func (c *computer) database() string { return filepath.Join(c.folder, "rooms.db") }

// refuseWrites makes every save fail, as a full disk does, until the result is called.
func (c *computer) refuseWrites() (allow func()) {
	run := func(statement string) {
		db, err := sql.Open("sqlite3", c.database())
		must(c.t, err)
		_, err = db.Exec(statement)
		must(c.t, errors.Join(err, db.Close()))
	}
	run("CREATE TRIGGER refusal BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, 'refused'); END")
	return func() { run("DROP TRIGGER refusal") }
}

func wantError[E error](t *testing.T, err error) {
	t.Helper()
	if typed, ok := errors.AsType[E](err); !ok {
		t.Fatalf("got error %v, want a %T", err, typed)
	}
}

func describe(number store.Number, game record.Record) string {
	words := []string{fmt.Sprint(number, ":")}
	for _, entry := range game.Entries() {
		words = append(words, entry.SAN)
	}
	return strings.Join(append(words, game.Outcome().Result()), " ")
}

func wantOpen(t *testing.T, p program, want string) {
	t.Helper()
	if got := describe(p.Game().Room, p.Record()); got != want {
		t.Fatalf("the open game is %q, want %q", got, want)
	}
}

// wantStored checks everything in the database, in the order stored.
func (c *computer) wantStored(want ...string) {
	c.t.Helper()
	games := store.New(c.folder)
	defer func() { must(c.t, games.Close()) }()
	rooms, err := games.Rooms()
	must(c.t, err)
	var got []string
	for _, number := range rooms {
		game, err := games.Load(number)
		must(c.t, err)
		got = append(got, describe(number, game.Record))
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		c.t.Fatalf("stored %q, want %q", got, want)
	}
}

func (p program) idOf(number store.Number) store.ID {
	game, _ := p.Load(number) // No game has the empty identity.
	return game.ID
}
