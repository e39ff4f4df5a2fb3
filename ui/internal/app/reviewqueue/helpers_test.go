package reviewqueue

import (
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/uci/ucitest"
)

const (
	scholarsMate = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"
	foolsMate    = "f3 e5 g4 Qh4"
)

// longGame takes seconds to review, so that a test can act in the middle of it.
var longGame = "e4 e5 " + strings.Repeat("Nf3 Nc6 Bc4 Bc5 Bf1 Bf8 Ng1 Nb8 ", 150)

// desk stands in for the window: the test's goroutine runs what is posted.
type desk struct {
	*Coach
	t        *testing.T
	library  *library.Library
	settings *settings.File
	posted   chan func()
	rooms    map[store.ID]store.Game
}

func newDesk(t *testing.T, folder string) *desk {
	t.Helper()
	d := &desk{t: t, library: library.New(folder), settings: settings.Open(t.TempDir()), posted: make(chan func(), 100), rooms: map[store.ID]store.Game{}}
	d.Coach = New(Config{Library: d.library, Settings: d.settings, Post: func(f func()) { d.posted <- f }, Glance: 2 * time.Millisecond})
	t.Cleanup(func() {
		d.Close()
		d.library.Close()
	})
	return d
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// until looks again only after news, so a change that is not reported fails the test.
func (d *desk) until(what string, holds func() bool) {
	d.t.Helper()
	for giveUp := time.After(time.Minute); !holds(); {
		select {
		case deliver := <-d.posted:
			deliver()
		case <-giveUp:
			d.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (d *desk) idle() {
	d.t.Helper()
	d.until("the worker rests", func() bool {
		d.mu.Lock()
		defer d.mu.Unlock()
		return !d.working
	})
}

func (d *desk) begun(game store.Game) {
	d.t.Helper()
	d.until("something is found", func() bool { return d.state(game).Review != nil })
}

func (d *desk) room(moves string) store.Game {
	d.t.Helper()
	game := store.Game{ID: store.NewID(), Record: record.New(board.Start(board.Standard))}
	for san := range strings.FieldsSeq(moves) {
		move, err := game.Record.Current().ParseSAN(san)
		must(d.t, err)
		game.Record, err = game.Record.Play(move.Request())
		must(d.t, err)
	}
	d.rooms[game.ID] = game
	return game
}

func (d *desk) review(game store.Game) { d.Review(library.SubjectOf(game), game.Record) }

func (d *desk) state(game store.Game) State { return d.State(library.SubjectOf(game), game.Record) }

func (d *desk) stored(game store.Game) *review.Review {
	d.t.Helper()
	found, err := d.library.Review(library.SubjectOf(game))
	must(d.t, err)
	return found
}

func (d *desk) enqueue(games ...store.Game) {
	var cards []library.Card
	for _, game := range games {
		cards = append(cards, library.Card{Room: new(game.Summary()), Plies: game.Record.Len()})
	}
	d.Enqueue(cards, func(listed store.Summary) (store.Game, error) {
		if game, found := d.rooms[listed.ID]; found {
			return game, nil
		}
		return store.Game{}, &store.UnreadableError{}
	})
}

func (d *desk) choose(script ucitest.Script) {
	d.t.Helper()
	must(d.t, d.settings.AddEngine(settings.Engine{Name: string(script), Path: ucitest.File(d.t, script), Rules: []board.Rules{board.Standard}}))
	must(d.t, d.settings.Update(func(s *settings.Settings) { s.Analyst = string(script) }))
}

func searched(r *review.Review) (count int) {
	for _, finding := range r.Findings {
		if finding.Stage != review.Unsearched {
			count++
		}
	}
	return count
}
