package library_test

import (
	"errors"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/store"
)

// sicilianBlamed is a review of 1. e4 c5 that calls c5 a blunder. The format 2 fixture holds it.
func sicilianBlamed(t *testing.T) *review.Review {
	t.Helper()
	line := func(ply int, moves ...string) []board.Move {
		return search.GameOf(roomGame(t, moves...).Record).Moves[ply:]
	}
	return &review.Review{
		Engine: "Fish", Game: roomGame(t, "e2e4", "c7c5").Record.WithOutcome(record.Outcome{Reason: record.Resignation, Winner: record.WhiteWins}),
		Evaluations: []review.Evaluation{
			{Stage: review.FirstPassDone, Best: search.Line{Score: search.Score{Centipawns: 20}, Depth: 9, Moves: line(0, "e2e4")}, SecondBest: &search.Score{View: board.Black, MateIn: 4}},
			{Stage: review.Confirmed, Best: search.Line{Score: search.Score{Centipawns: 20}, Depth: 14, Moves: line(1, "e2e4", "e7e5", "g1f3")}},
			{Stage: review.Confirmed, Best: search.Line{Score: search.Score{Centipawns: 300}, Depth: 15, Moves: line(2, "e2e4", "c7c5", "d2d4")}},
		},
	}
}

func reviewIn(t *testing.T, l *library.Library, of library.GameRef) *review.Review {
	t.Helper()
	found, err := l.Review(of)
	must(t, err)
	return found
}

func stampsIn(t *testing.T, l *library.Library) map[library.GameRef]library.ReviewStamp {
	t.Helper()
	stamps, err := l.Reviews()
	must(t, err)
	return stamps
}

func TestARoomHasOneReviewWhichNoOtherGameInherits(t *testing.T) {
	folder, game, whole := t.TempDir(), roomGame(t, "e2e4", "c7c5"), sicilianBlamed(t)
	l, ref := newLibrary(t, folder), library.RoomRef(game.ID)
	if reviewIn(t, l, ref) != nil || len(stampsIn(t, l)) != 0 {
		t.Fatal("a new library has a review")
	}
	must(t, l.SaveReview(ref, new(review.Review).For(game.Record)))
	begun := stampsIn(t, l)[ref]
	must(t, l.SaveReview(ref, whole))
	must(t, l.SaveReview(ref, whole))
	other := newLibrary(t, folder)
	if stamps := stampsIn(t, other); len(stamps) != 1 || begun.Done || !stamps[ref].Done || stamps[ref].Revision <= begun.Revision {
		t.Errorf("%+v after %+v", stamps, begun)
	}
	study, err := openRoom(other, game)
	must(t, err)
	if same := study.Ref(); !reflect.DeepEqual(reviewIn(t, other, same), whole) {
		t.Error("a study or a summary names another game")
	}
	game.ID = store.NewID()
	if reviewIn(t, l, library.RoomRef(game.ID)) != nil {
		t.Error("the next game in the room has the review")
	}
}

func TestAReviewGoesWithItsGame(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, someGames)
	games := list(t, l, library.Query{})
	for row := range games.Len() {
		must(t, l.SaveReview(games.Game(row).Ref, sicilianBlamed(t)))
	}
	removed := games.Game(0)
	must(t, l.Remove(removed.Ref))
	if err := l.SaveReview(removed.Ref, sicilianBlamed(t)); !errors.Is(err, library.ErrRemoved) || len(stampsIn(t, l)) != 3 {
		t.Errorf("after removing a game: %v, %v", err, stampsIn(t, l))
	}
}

func TestAnAnalysisBoardHasARefOnceStored(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	study := l.Analyse(board.Start(board.Standard))
	before := study.Ref()
	try(t, study, record.Root, "e2e4", "Open.")
	if after := study.Ref(); !before.IsZero() || after.IsZero() || after != list(t, l, library.Query{}).Game(0).Ref {
		t.Errorf("a reference before the edit: %v, after it: %v", before, after)
	}
}

func TestReviewsAreSavedDuringAnImport(t *testing.T) {
	folder, found, ref := t.TempDir(), sicilianBlamed(t), library.RoomRef(roomGame(t).ID)
	importing, other := newLibrary(t, folder), newLibrary(t, folder)
	_, text := randomGames(600, board.Start(board.Standard))
	var savers sync.WaitGroup
	_, err := importing.Import(t.Context(), "games.pgn", strings.NewReader(text), int64(len(text)), pgn.Encoding{}, func(library.Progress) {
		for _, l := range []*library.Library{importing, other} {
			savers.Go(func() {
				if err := l.SaveReview(ref, found); err != nil {
					t.Error(err)
				}
			})
		}
	})
	savers.Wait()
	if err != nil || list(t, other, library.Query{}).Len() != 600 || reviewIn(t, other, ref) == nil {
		t.Errorf("a game or the review is missing (%v)", err)
	}
}

// someAttempts are in the format 2 fixture.
var someAttempts = []store.Attempt{
	{Exercise: "it's'); --", At: time.UnixMilli(1_700_000_000_001)},
	{Exercise: "다른", Engine: "Fish", At: time.UnixMilli(1_700_000_000_002), Solved: true},
}

func TestAttemptsComeOldestFirst(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	must(t, errors.Join(l.AddAttempt(someAttempts[1]), l.AddAttempt(someAttempts[0])))
	if got, err := l.Attempts(); err != nil || !reflect.DeepEqual(got, someAttempts) {
		t.Errorf("%+v (%v)", got, err)
	}
}
