package reviewqueue

import (
	"os"
	"path/filepath"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/uci/ucitest"
)

func TestAReviewIsShownStoredAndReadBack(t *testing.T) {
	folder := t.TempDir()
	d := newDesk(t, folder)
	game := d.room(scholarsMate)
	d.review(game)
	d.idle()
	state := d.state(game)
	if state.Running || state.Err != nil || !state.Review.Done() || state.Verdicts[5].Mark != review.Blunder || d.Revision() == 0 {
		t.Fatalf("the state is %+v at revision %d", state, d.Revision())
	}

	later := newDesk(t, folder)
	later.Load(library.SubjectOf(game))
	later.begun(game)
	if !later.state(game).Review.Done() {
		t.Error("the next launch has an unfinished review")
	}
	game.Record = later.room("e4 e5 Qh5 Nc6 Bc4 g6").Record
	carried := later.state(game)
	if carried.Review.Done() || len(carried.Verdicts) != 6 || carried.Verdicts[5].Mark != review.Unmarked {
		t.Errorf("after another move the verdicts are %+v", carried.Verdicts)
	}
	if later.state(game).Review != carried.Review {
		t.Error("the review was carried over twice")
	}
}

func TestWhatWasFoundOutlastsAnInterruption(t *testing.T) {
	for name, interrupt := range map[string]func(*desk, library.Subject){
		"Cancel": func(d *desk, game library.Subject) { d.Cancel(game); d.idle() },
		"Close":  func(d *desk, _ library.Subject) { d.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, t.TempDir())
			game := d.room(longGame)
			d.review(game)
			if !d.state(game).Running {
				t.Error("it did not start at once")
			}
			d.begun(game)
			interrupt(d, library.SubjectOf(game))
			state, stored := d.state(game), d.stored(game)
			if state.Err != nil || stored == nil || stored.Done() || searched(stored) != searched(state.Review) {
				t.Errorf("with the error %v, %d positions are not stored as a partial review", state.Err, searched(state.Review))
			}
		})
	}
}

func TestTheLatestRequestGoesFirstAndTheOtherCarriesOn(t *testing.T) {
	d := newDesk(t, t.TempDir())
	long, short := d.room(longGame), d.room(foolsMate)
	d.review(long)
	d.begun(long)
	d.review(short)
	d.until("the second is done", func() bool { return !d.state(short).Running })
	before := d.state(long)
	if !before.Running || !d.stored(short).Done() {
		t.Fatalf("the first is running: %v", before.Running)
	}
	d.until("the first goes on", func() bool { return searched(d.state(long).Review) > searched(before.Review) })
	if now := d.state(long).Progress; now <= before.Progress {
		t.Errorf("its progress went from %v to %v", before.Progress, now)
	}
}

func TestAnEngineThatDiesIsReportedAndCostsNothing(t *testing.T) {
	d := newDesk(t, t.TempDir())
	game := d.room(foolsMate)
	d.review(game)
	d.idle()
	d.choose(ucitest.Dies)
	d.review(game)
	d.idle()
	if d.state(game).Err != nil || d.Revision() != 1 {
		t.Fatalf("a finished review was made again: %v", d.state(game).Err)
	}

	d.Again(library.SubjectOf(game), game.Record)
	d.idle()
	if state := d.state(game); state.Err == nil || state.Running || !state.Review.Done() || !d.stored(game).Done() {
		t.Errorf("after the engine died the state is %+v", state)
	}

	d.choose(ucitest.Sound)
	d.Again(library.SubjectOf(game), game.Record)
	d.idle()
	if d.state(game).Err != nil || d.stored(game).Engine != string(ucitest.Sound) {
		t.Errorf("the next engine left %v and a review by %q", d.state(game).Err, d.stored(game).Engine)
	}
}

func TestAReviewThatCannotBeStoredStaysInMemory(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "data")
	must(t, os.WriteFile(obstacle, nil, 0o600))
	d := newDesk(t, obstacle)
	game := d.room(foolsMate)
	d.review(game)
	d.idle()
	for range 2 * mostRemembered {
		d.Load(library.SubjectOf(d.room("")))
	}
	d.Load(library.SubjectOf(game))
	if state := d.state(game); state.Err == nil || state.Review == nil || !state.Review.Done() || d.Revision() != 0 {
		t.Fatalf("the state is %+v", state)
	}
	if held := len(d.memory.folders); held > mostRemembered+1 {
		t.Errorf("%d games are in memory", held)
	}

	must(t, os.Remove(obstacle))
	d.Close()
	if d.stored(game) == nil {
		t.Error("it was not stored at the end, when that had become possible")
	}
}

func TestNewsWaitsForTheWindow(t *testing.T) {
	d := newDesk(t, t.TempDir())
	told := 0
	d.OnChange = func() { told++ }
	d.review(d.room(scholarsMate))
	d.running.Wait()
	if len(d.posted) != 1 {
		t.Fatalf("%d calls are waiting, want one", len(d.posted))
	}
	(<-d.posted)()
	d.review(d.room(foolsMate))
	d.running.Wait()
	d.Close()
	(<-d.posted)()
	if told != 1 {
		t.Errorf("OnChange was called %d times, want once before Close and never after", told)
	}
}

func TestTheBuiltInEngineStandsIn(t *testing.T) {
	d := newDesk(t, t.TempDir())
	d.choose(ucitest.Plain)
	if standard, other := d.Analyst(board.Standard).Name, d.Analyst(board.KingCapture).Name; standard != "plain" || other != "" {
		t.Errorf("Standard has %q and King capture %q", standard, other)
	}
	must(t, d.settings.Update(func(s *settings.Settings) { s.Analyst = "gone" }))
	if name := d.Analyst(board.Standard).Name; name != "" {
		t.Errorf("an engine that is gone gave %q", name)
	}
}
