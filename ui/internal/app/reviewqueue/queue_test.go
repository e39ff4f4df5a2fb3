package reviewqueue

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/uci/ucitest"
)

func TestAReviewIsShownStoredAndReadBack(t *testing.T) {
	folder := t.TempDir()
	f := newFixture(t, folder)
	game := f.room(scholarsMate)
	f.review(game)
	f.idle()
	state := f.state(game)
	if state.Running || state.Err != nil || !state.Review.Done() || state.Moves[5].Mark != review.Blunder || f.Revision() == 0 {
		t.Fatalf("the state is %+v at revision %d", state, f.Revision())
	}

	later := newFixture(t, folder)
	later.Load(library.RoomRef(game.ID))
	later.begun(game)
	if !later.state(game).Review.Done() {
		t.Error("the next launch has an unfinished review")
	}
	game.Record = later.room("e4 e5 Qh5 Nc6 Bc4 g6").Record
	carried := later.state(game)
	if carried.Review.Done() || len(carried.Moves) != 6 || carried.Moves[5].Mark != review.Unmarked {
		t.Errorf("after another move the moves are %+v", carried.Moves)
	}
	if later.state(game).Review != carried.Review {
		t.Error("the review was carried over twice")
	}
}

func TestWhatWasFoundOutlastsAnInterruption(t *testing.T) {
	for name, interrupt := range map[string]func(*fixture, library.GameRef){
		"Cancel": func(f *fixture, game library.GameRef) { f.Cancel(game); f.idle() },
		"Close":  func(f *fixture, _ library.GameRef) { f.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, t.TempDir())
			game := f.room(longGame)
			f.review(game)
			if !f.state(game).Running {
				t.Error("it did not start at once")
			}
			f.begun(game)
			interrupt(f, library.RoomRef(game.ID))
			state, stored := f.state(game), f.stored(game)
			if state.Err != nil || stored == nil || stored.Done() || searched(stored) != searched(state.Review) {
				t.Errorf("with the error %v, %d positions are not stored as a partial review", state.Err, searched(state.Review))
			}
		})
	}
}

func TestTheLatestRequestGoesFirstAndTheOtherCarriesOn(t *testing.T) {
	f := newFixture(t, t.TempDir())
	long, short := f.room(longGame), f.room(foolsMate)
	f.review(long)
	f.begun(long)
	f.review(short)
	f.until("the second is done", func() bool { return !f.state(short).Running })
	before := f.state(long)
	if !before.Running || !f.stored(short).Done() {
		t.Fatalf("the first is running: %v", before.Running)
	}
	f.until("the first goes on", func() bool { return searched(f.state(long).Review) > searched(before.Review) })
	if now := f.state(long).Progress; now <= before.Progress {
		t.Errorf("its progress went from %v to %v", before.Progress, now)
	}
}

func TestAnEngineThatDiesIsReportedAndCostsNothing(t *testing.T) {
	f := newFixture(t, t.TempDir())
	game := f.room(foolsMate)
	f.review(game)
	f.idle()
	f.choose(ucitest.Dies)
	f.review(game)
	f.idle()
	if f.state(game).Err != nil || f.Revision() != 1 {
		t.Fatalf("a finished review was made again: %v", f.state(game).Err)
	}

	f.Again(library.RoomRef(game.ID), game.Record, rating)
	f.idle()
	if state := f.state(game); state.Err == nil || state.Running || !state.Review.Done() || !f.stored(game).Done() {
		t.Errorf("after the engine died the state is %+v", state)
	}

	f.choose(ucitest.Healthy)
	f.Again(library.RoomRef(game.ID), game.Record, rating)
	f.idle()
	if f.state(game).Err != nil || f.stored(game).Engine != string(ucitest.Healthy) {
		t.Errorf("the next engine left %v and a review by %q", f.state(game).Err, f.stored(game).Engine)
	}
}

func TestAReviewThatCannotBeStoredStaysInMemory(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "data")
	must(t, os.WriteFile(obstacle, nil, 0o600))
	f := newFixture(t, obstacle)
	game := f.room(foolsMate)
	f.review(game)
	f.idle()
	for range 2 * maxCached {
		f.Load(library.RoomRef(f.room("").ID))
	}
	f.Load(library.RoomRef(game.ID))
	if state := f.state(game); state.Err == nil || state.Review == nil || !state.Review.Done() || f.Revision() != 0 {
		t.Fatalf("the state is %+v", state)
	}
	if held := len(f.cache.entries); held > maxCached+1 {
		t.Errorf("%d games are in memory", held)
	}

	must(t, os.Remove(obstacle))
	f.Close()
	if f.stored(game) == nil {
		t.Error("it was not stored at the end, when that had become possible")
	}
}

func TestChangesAreCoalescedAndEndWithClose(t *testing.T) {
	f := newFixture(t, t.TempDir())
	game := f.room(scholarsMate)
	f.review(game)
	for f.State(library.RoomRef(game.ID), game.Record).Running {
		time.Sleep(time.Millisecond)
	}
	first := <-f.posted
	if len(f.posted) > 0 {
		t.Fatalf("%d more calls are waiting", len(f.posted))
	}
	first()
	f.review(f.room(foolsMate))
	second := <-f.posted
	f.Close()
	second()
	if f.told != 1 {
		t.Errorf("Changed was called %d times, want once before Close and never after", f.told)
	}
}

func TestTheBuiltInEngineStandsIn(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.choose(ucitest.Plain)
	if standard, other := review.AnalystFor(f.settings, board.Standard).Name, review.AnalystFor(f.settings, board.KingCapture).Name; standard != "plain" || other != "" {
		t.Errorf("Standard has %q and King capture %q", standard, other)
	}
	must(t, f.settings.Update(func(s *settings.Settings) { s.AnalysisEngine = "gone" }))
	if name := review.AnalystFor(f.settings, board.Standard).Name; name != "" {
		t.Errorf("an engine that is gone gave %q", name)
	}
}
