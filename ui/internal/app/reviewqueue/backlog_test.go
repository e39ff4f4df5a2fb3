package reviewqueue

import (
	"errors"
	"strings"
	"testing"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/store"
	"rookery/core/uci/ucitest"
)

func TestTheBacklogSkipsWhatItNeedNotOrCannotReview(t *testing.T) {
	d := newDesk(t, t.TempDir())
	reviewed, unreadable, empty, last := d.room(foolsMate), d.room("e4"), d.room(""), d.room(scholarsMate)
	delete(d.rooms, unreadable.ID)
	d.review(reviewed)
	d.idle()

	d.Hold(true)
	d.enqueue(reviewed, unreadable, empty, last)
	d.enqueue(last)
	d.idle()
	if d.Backlog() != (Backlog{Total: 3}) {
		t.Fatalf("while held the backlog is %+v", d.Backlog())
	}
	d.Hold(false)
	d.idle()
	var cause *store.UnreadableError
	if backlog := d.Backlog(); backlog.Total != 0 || !errors.As(backlog.Err, &cause) || !d.stored(last).Done() || d.Revision() != 2 {
		t.Errorf("the backlog ended as %+v at revision %d", backlog, d.Revision())
	}
	if len(d.memory.folders) != 1 {
		t.Errorf("%d games are in memory, want only the one that was looked at", len(d.memory.folders))
	}
}

func TestImportedGamesAreReviewedUnlessRemoved(t *testing.T) {
	d := newDesk(t, t.TempDir())
	const games = "[White \"A\"]\n\n1. e4 e5 1-0\n\n[White \"B\"]\n\n1. d4 d5 0-1\n"
	_, err := d.library.Import(t.Context(), "two.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, nil)
	must(t, err)
	listing, err := d.library.List(t.Context(), library.Query{})
	must(t, err)
	must(t, d.library.Remove(listing.Card(0).ID))
	d.Enqueue([]library.Card{listing.Card(0), listing.Card(1)}, nil)
	d.idle()
	stamps, err := d.library.Reviews()
	must(t, err)
	if len(stamps) != 1 || !stamps[listing.Card(1).Subject()].Done || d.Backlog().Err != nil {
		t.Errorf("the reviews are %v, with the error %v", stamps, d.Backlog().Err)
	}
}

func TestTheBacklogGivesWayAndCarriesOn(t *testing.T) {
	d := newDesk(t, t.TempDir())
	long, short := d.room(longGame), d.room(foolsMate)
	d.Load(library.SubjectOf(long))
	d.enqueue(long)
	d.begun(long)

	d.review(short)
	d.until("the review is done", func() bool { return !d.state(short).Running })
	d.Hold(true)
	d.idle()
	rested := searched(d.stored(long))
	if backlog := d.Backlog(); backlog != (Backlog{Total: 1}) || !d.stored(short).Done() {
		t.Fatalf("the backlog is %+v", backlog)
	}

	d.Hold(false)
	d.until("it goes on", func() bool { return searched(d.state(long).Review) > rested })
	d.CancelBacklog()
	d.idle()
	if d.Backlog() != (Backlog{}) || searched(d.stored(long)) <= rested {
		t.Errorf("cancelled, the backlog is %+v with %d positions stored", d.Backlog(), searched(d.stored(long)))
	}
}

func TestTheBacklogOutlastsAFailureButNotARunOfThem(t *testing.T) {
	for failures, reaches := range map[int]bool{1: true, mostFailuresInARow: false} {
		d := newDesk(t, t.TempDir())
		d.Hold(true)
		d.choose(ucitest.Dies)
		for range failures {
			d.enqueue(d.room("e4"))
		}
		d.choose(ucitest.Sound)
		last := d.room("d4")
		d.enqueue(last)
		d.Hold(false)
		d.idle()
		if d.Backlog().Err == nil || d.Backlog().Total != 0 || (d.stored(last) != nil) != reaches {
			t.Errorf("after %d failures the backlog is %+v, and the next review %v", failures, d.Backlog(), d.stored(last))
		}
	}
}

func TestARoomThatChangedDuringARestIsReviewedAsItIsNow(t *testing.T) {
	d := newDesk(t, t.TempDir())
	game := d.room(longGame)
	d.Load(library.SubjectOf(game))
	d.enqueue(game)
	d.begun(game)
	d.Hold(true)
	d.idle()
	game.Record = d.room(scholarsMate).Record
	d.rooms[game.ID] = game
	d.Hold(false)
	d.idle()
	if !sameMoves(d.stored(game).Game, game.Record) {
		t.Errorf("the stored review has %d half-moves", d.stored(game).Game.Len())
	}
}
