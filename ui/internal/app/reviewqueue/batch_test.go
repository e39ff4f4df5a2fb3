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

func TestTheBatchSkipsWhatItNeedNotOrCannotReview(t *testing.T) {
	f := newFixture(t, t.TempDir())
	reviewed, unreadable, empty, last := f.room(foolsMate), f.room("e4"), f.room(""), f.room(scholarsMate)
	delete(f.rooms, unreadable.ID)
	f.review(reviewed)
	f.idle()

	f.Hold(true)
	f.enqueue(reviewed, unreadable, empty, last)
	f.enqueue(last)
	f.idle()
	if f.Batch() != (Batch{Total: 3}) {
		t.Fatalf("while held the batch is %+v", f.Batch())
	}
	f.Hold(false)
	f.idle()
	var cause *store.UnreadableError
	if batch := f.Batch(); batch.Total != 0 || !errors.As(batch.Err, &cause) || !f.stored(last).Done() || f.Revision() != 2 {
		t.Errorf("the batch ended as %+v at revision %d", batch, f.Revision())
	}
	if len(f.cache.entries) != 1 {
		t.Errorf("%d games are in memory, want only the one that was looked at", len(f.cache.entries))
	}
}

func TestImportedGamesAreReviewedUnlessRemoved(t *testing.T) {
	f := newFixture(t, t.TempDir())
	const games = "[White \"A\"]\n\n1. e4 e5 1-0\n\n[White \"B\"]\n\n1. d4 d5 0-1\n"
	_, err := f.library.Import(t.Context(), "two.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, nil)
	must(t, err)
	listing, err := f.library.List(t.Context(), library.Query{})
	must(t, err)
	must(t, f.library.Remove(listing.Game(0).Ref))
	f.Enqueue([]library.GameSummary{listing.Game(0), listing.Game(1)}, nil, anyRating)
	f.idle()
	stamps, err := f.library.Reviews()
	must(t, err)
	if len(stamps) != 1 || !stamps[listing.Game(1).Ref].Done || f.Batch().Err != nil {
		t.Errorf("the reviews are %v, with the error %v", stamps, f.Batch().Err)
	}
}

func TestTheBatchGivesWayAndCarriesOn(t *testing.T) {
	f := newFixture(t, t.TempDir())
	long, short := f.room(longGame), f.room(foolsMate)
	f.Load(library.RoomRef(long.ID))
	f.enqueue(long)
	f.begun(long)

	f.review(short)
	f.until("the review is done", func() bool { return !f.state(short).Running })
	f.Hold(true)
	f.idle()
	rested := searched(f.stored(long))
	if batch := f.Batch(); batch != (Batch{Total: 1}) || !f.stored(short).Done() {
		t.Fatalf("the batch is %+v", batch)
	}

	f.Hold(false)
	f.until("it goes on", func() bool { return searched(f.state(long).Review) > rested })
	f.CancelBatch()
	f.idle()
	if f.Batch() != (Batch{}) || searched(f.stored(long)) <= rested {
		t.Errorf("cancelled, the batch is %+v with %d positions stored", f.Batch(), searched(f.stored(long)))
	}
}

func TestTheBatchOutlastsAFailureButNotARunOfThem(t *testing.T) {
	for failures, reaches := range map[int]bool{1: true, maxFailuresInARow: false} {
		f := newFixture(t, t.TempDir())
		f.Hold(true)
		f.choose(ucitest.Dies)
		for range failures {
			f.enqueue(f.room("e4"))
		}
		f.choose(ucitest.Healthy)
		last := f.room("d4")
		f.enqueue(last)
		f.Hold(false)
		f.idle()
		if f.Batch().Err == nil || f.Batch().Total != 0 || (f.stored(last) != nil) != reaches {
			t.Errorf("after %d failures the batch is %+v, and the next review %v", failures, f.Batch(), f.stored(last))
		}
	}
}

func TestARoomThatChangedDuringARestIsReviewedAsItIsNow(t *testing.T) {
	f := newFixture(t, t.TempDir())
	game := f.room(longGame)
	f.Load(library.RoomRef(game.ID))
	f.enqueue(game)
	f.begun(game)
	f.Hold(true)
	f.idle()
	game.Record = f.room(scholarsMate).Record
	f.rooms[game.ID] = game
	f.Hold(false)
	f.idle()
	if !f.stored(game).Game.SameMoves(game.Record) {
		t.Errorf("the stored review has %d half-moves", f.stored(game).Game.Len())
	}
}
