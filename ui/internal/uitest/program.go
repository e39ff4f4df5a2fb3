package uitest

import (
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
)

// Program is what stands behind the screens: the real database, and a time that
// passes only when told to.
type Program struct {
	Store    *store.Store
	Room     *room.Room
	Settings *settings.File

	t   *testing.T
	now clock.Reading
}

// Open returns a copy of the program on a data folder, until the test ends.
func Open(t *testing.T, dataFolder string) *Program {
	p := &Program{Store: store.New(dataFolder), Settings: settings.Open(dataFolder), t: t}
	p.now.Wall = time.Date(2024, time.March, 9, 12, 0, 0, 0, time.Local)
	p.Room = room.New(p.Store, func() clock.Reading { return p.now })
	t.Cleanup(func() { Must(t, p.Store.Close()) })
	return p
}

// Must ends the test on an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Pass lets time go by, and calls tick often enough that it is not taken for a sleep.
func (p *Program) Pass(span time.Duration, tick func()) {
	for span > 0 {
		step := min(span, clock.LongestGap/2)
		p.now = clock.Reading{Steady: p.now.Steady + step, Wall: p.now.Wall.Add(step)}
		span -= step
		tick()
	}
}

// Seed plays a Standard game in the next room, a minute after the last.
func (p *Program) Seed(moves string) {
	p.t.Helper()
	p.Pass(time.Minute, func() {})
	Must(p.t, p.Room.Start(room.Plan{Start: board.Start(board.Standard)}))
	for typed := range strings.FieldsSeq(moves) {
		move, err := p.Room.Record().Current().ParseTyped(typed)
		Must(p.t, err)
		Must(p.t, p.Room.Move(move.Request()))
	}
}

// Stored returns a game as the database has it.
func (p *Program) Stored(number store.Number) store.Game {
	p.t.Helper()
	game, err := p.Store.Load(number)
	Must(p.t, err)
	return game
}

// WantStored fails the test unless the database has these moves in a room, and this result.
func (p *Program) WantStored(number store.Number, movesAndResult string) {
	p.t.Helper()
	game := p.Stored(number).Record
	var words []string
	for _, entry := range game.Entries() {
		words = append(words, entry.SAN)
	}
	if got := strings.Join(append(words, game.Outcome().Result()), " "); got != movesAndResult {
		p.t.Errorf("room %v holds %q, want %q", number, got, movesAndResult)
	}
}
