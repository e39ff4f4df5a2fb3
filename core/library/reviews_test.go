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
		Findings: []review.Finding{
			{Stage: review.Glanced, Best: search.Line{Score: search.Score{Centipawns: 20}, Depth: 9, Moves: line(0, "e2e4")}, Rival: &search.Score{View: board.Black, MateIn: 4}},
			{Stage: review.Confirmed, Best: search.Line{Score: search.Score{Centipawns: 20}, Depth: 14, Moves: line(1, "e2e4", "e7e5", "g1f3")}},
			{Stage: review.Confirmed, Best: search.Line{Score: search.Score{Centipawns: 300}, Depth: 15, Moves: line(2, "e2e4", "c7c5", "d2d4")}},
		},
	}
}

func reviewIn(t *testing.T, l *library.Library, of library.Subject) *review.Review {
	t.Helper()
	found, err := l.Review(of)
	must(t, err)
	return found
}

func stampsIn(t *testing.T, l *library.Library) map[library.Subject]library.ReviewStamp {
	t.Helper()
	stamps, err := l.Reviews()
	must(t, err)
	return stamps
}

func TestARoomHasOneReviewWhichNoOtherGameInherits(t *testing.T) {
	folder, game, whole := t.TempDir(), roomGame(t, "e2e4", "c7c5"), sicilianBlamed(t)
	l, subject := newLibrary(t, folder), library.SubjectOf(game)
	if reviewIn(t, l, subject) != nil || len(stampsIn(t, l)) != 0 {
		t.Fatal("a new library has a review")
	}
	must(t, l.SaveReview(subject, new(review.Review).For(game.Record)))
	begun := stampsIn(t, l)[subject]
	must(t, l.SaveReview(subject, whole))
	must(t, l.SaveReview(subject, whole))
	other := newLibrary(t, folder)
	if stamps := stampsIn(t, other); len(stamps) != 1 || begun.Done || !stamps[subject].Done || stamps[subject].Revision <= begun.Revision {
		t.Errorf("%+v after %+v", stamps, begun)
	}
	study, err := other.OpenRoom(game)
	must(t, err)
	if same, _ := study.Subject(); !reflect.DeepEqual(reviewIn(t, other, same), whole) || (library.Card{Room: new(game.Summary())}).Subject() != subject {
		t.Error("a study or a card names another subject")
	}
	game.ID = store.NewID()
	if reviewIn(t, l, library.SubjectOf(game)) != nil {
		t.Error("the next game in the room has the review")
	}
}

func TestAReviewGoesWithItsGame(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, someGames)
	games := list(t, l, library.Query{})
	for row := range games.Len() {
		must(t, l.SaveReview(games.Card(row).Subject(), sicilianBlamed(t)))
	}
	removed := games.Card(0)
	must(t, l.Remove(removed.ID))
	if err := l.SaveReview(removed.Subject(), sicilianBlamed(t)); !errors.Is(err, library.ErrGone) || len(stampsIn(t, l)) != 3 {
		t.Errorf("after removing a game: %v, %v", err, stampsIn(t, l))
	}
}

func TestAnAnalysisBoardIsASubjectOnceStored(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	study := l.Analyse(board.Start(board.Standard))
	_, before := study.Subject()
	try(t, study, record.Root, "e2e4", "")
	if subject, after := study.Subject(); before || !after || subject != list(t, l, library.Query{}).Card(0).Subject() {
		t.Errorf("a subject before the edit: %v, after it: %v", before, after)
	}
}

func TestReviewsAreSavedDuringAnImport(t *testing.T) {
	folder, found, subject := t.TempDir(), sicilianBlamed(t), library.SubjectOf(roomGame(t))
	importing, other := newLibrary(t, folder), newLibrary(t, folder)
	_, text := randomGames(600, board.Start(board.Standard))
	var savers sync.WaitGroup
	_, err := importing.Import(t.Context(), "games.pgn", strings.NewReader(text), int64(len(text)), pgn.Encoding{}, func(library.Progress) {
		for _, l := range []*library.Library{importing, other} {
			savers.Go(func() {
				if err := l.SaveReview(subject, found); err != nil {
					t.Error(err)
				}
			})
		}
	})
	savers.Wait()
	if err != nil || list(t, other, library.Query{}).Len() != 600 || reviewIn(t, other, subject) == nil {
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
