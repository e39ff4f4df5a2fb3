// Package apptest runs a Session in tests: on the real databases, with a scripted
// computer, and with a time that passes only when told to.
package apptest

import (
	"errors"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/room"
	"rookery/core/store"
	"rookery/ui/internal/app"
)

// Program is a Session, and the test's hold on its surroundings.
type Program struct {
	*app.Session
	Work   *Tasks
	Script *Script

	t      testing.TB
	now    clock.Reading
	closed bool
}

// Open returns a copy of the program on a data folder, until the test ends.
func Open(t testing.TB, dataFolder string, adjust ...func(*app.Config)) *Program {
	p := &Program{Work: &Tasks{}, Script: NewScript(t), t: t}
	p.now.Wall = time.Date(2024, time.March, 9, 12, 0, 0, 0, time.Local)
	config := app.DefaultConfig(dataFolder, p.Script.Post)
	config.SpareFolders, config.Now, config.FirstPass = nil, func() clock.Reading { return p.now }, 2*time.Millisecond
	config.Tasks, config.Engines, config.HostAddress = p.Work.Scheduler(), p.Script.Engines(), "127.0.0.1:0"
	for _, edit := range adjust {
		edit(&config)
	}
	p.Session = app.Open(config)
	t.Cleanup(func() {
		// Some tests end with a folder that cannot be written.
		if err := p.Close(); !errors.As(err, new(*app.UnsavedError)) {
			Must(t, err)
		}
	})
	return p
}

// Close lets held work finish, and closes the Session unless that has been done.
func (p *Program) Close() error {
	if p.closed {
		return nil
	}
	p.closed = true
	p.Work.Release()
	return p.Session.Close()
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Pass lets time go by, in steps short enough not to be taken for a sleep.
func (p *Program) Pass(span time.Duration) {
	for span > 0 {
		step := min(span, clock.LongestGap/2)
		p.Sleep(step)
		span -= step
	}
}

// Sleep lets time go by in one step.
func (p *Program) Sleep(span time.Duration) {
	p.now = clock.Reading{Steady: p.now.Steady + span, Wall: p.now.Wall.Add(span)}
	p.Work.Pass(span)
}

// WithStore uses a connection of its own, which sees only what has been stored.
func (p *Program) WithStore(use func(*store.Store) error) {
	p.t.Helper()
	games := store.New(p.Config.DataFolder)
	Must(p.t, errors.Join(use(games), games.Close()))
}

// Seed plays a Standard game in the next room, a minute after the last.
func (p *Program) Seed(moves string) {
	p.t.Helper()
	p.Pass(time.Minute)
	Must(p.t, p.Room.Start(room.Plan{Start: board.Start(board.Standard)}))
	for typed := range strings.FieldsSeq(moves) {
		p.Play(typed)
	}
}

// Stored returns a game as the database has it.
func (p *Program) Stored(number store.Number) (game store.Game) {
	p.t.Helper()
	p.WithStore(func(games *store.Store) (err error) {
		game, err = games.Load(number)
		return err
	})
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
