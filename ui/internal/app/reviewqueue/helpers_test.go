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
	"rookery/ui/internal/app/task"
)

const (
	scholarsMate = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"
	foolsMate    = "f3 e5 g4 Qh4"
)

// longGame takes seconds to review, so that a test can act in the middle of it.
var longGame = "e4 e5 " + strings.Repeat("Nf3 Nc6 Bc4 Bc5 Bf1 Bf8 Ng1 Nb8 ", 150)

// fixture stands in for the window: the test's goroutine runs what is posted.
type fixture struct {
	*Queue
	t        *testing.T
	library  *library.Library
	settings *settings.File
	posted   chan func()
	told     int
	rooms    map[store.ID]store.Game
}

func newFixture(t *testing.T, folder string) *fixture {
	t.Helper()
	f := &fixture{t: t, library: library.New(folder), settings: settings.Open(t.TempDir()), posted: make(chan func(), 100), rooms: map[store.ID]store.Game{}}
	f.Queue = New(Config{Library: f.library, Settings: f.settings,
		Scheduler: task.Real(func(call func()) { f.posted <- call }), Changed: func() { f.told++ }, FirstPass: 2 * time.Millisecond})
	t.Cleanup(func() {
		f.Close()
		f.library.Close()
	})
	return f
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// until looks again only after news, so a change that is not reported fails the test.
func (f *fixture) until(what string, holds func() bool) {
	f.t.Helper()
	for giveUp := time.After(time.Minute); !holds(); {
		select {
		case deliver := <-f.posted:
			deliver()
		case <-giveUp:
			f.t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (f *fixture) idle() {
	f.t.Helper()
	f.until("the worker rests", func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		return !f.working
	})
}

func (f *fixture) begun(game store.Game) {
	f.t.Helper()
	f.until("something is found", func() bool { return f.state(game).Review != nil })
}

func (f *fixture) room(moves string) store.Game {
	f.t.Helper()
	game := store.Game{ID: store.NewID(), Record: record.New(board.Start(board.Standard))}
	for san := range strings.FieldsSeq(moves) {
		move, err := game.Record.Current().ParseSAN(san)
		must(f.t, err)
		game.Record, err = game.Record.Play(move.Request())
		must(f.t, err)
	}
	f.rooms[game.ID] = game
	return game
}

func (f *fixture) review(game store.Game) { f.Review(library.RoomRef(game.ID), game.Record, rating) }

const rating record.Rating = 1200

func anyRating(*library.GameSummary) record.Rating { return rating }

func (f *fixture) state(game store.Game) State { return f.State(library.RoomRef(game.ID), game.Record) }

func (f *fixture) stored(game store.Game) *review.Review {
	f.t.Helper()
	found, err := f.library.Review(library.RoomRef(game.ID))
	must(f.t, err)
	return found
}

func (f *fixture) enqueue(games ...store.Game) {
	var listed []library.GameSummary
	for _, game := range games {
		listed = append(listed, library.GameSummary{Ref: library.RoomRef(game.ID), Plies: game.Record.Len()})
	}
	f.Enqueue(listed, func(id store.ID) (store.Game, error) {
		if game, found := f.rooms[id]; found {
			return game, nil
		}
		return store.Game{}, &store.UnreadableError{}
	}, anyRating)
}

func (f *fixture) choose(script ucitest.Script) {
	f.t.Helper()
	must(f.t, f.settings.AddEngine(settings.Engine{Name: string(script), Path: ucitest.File(f.t, script), Rules: []board.Rules{board.Standard}}))
	must(f.t, f.settings.Update(func(s *settings.Settings) { s.AnalysisEngine = string(script) }))
}

func searched(r *review.Review) (count int) {
	for _, finding := range r.Evaluations {
		if finding.Stage != review.Unsearched {
			count++
		}
	}
	return count
}
