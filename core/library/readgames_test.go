package library_test

import (
	"database/sql"
	"errors"
	"math"
	"path/filepath"
	"reflect"
	"sync"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

// summariesOf returns the games' summaries by White's name.
func summariesOf(t *testing.T, l *library.Library, query library.Query) map[string]*review.Summary {
	t.Helper()
	var mu sync.Mutex
	found := map[string]*review.Summary{}
	must(t, l.ReadGames(t.Context(), list(t, l, query), nil, func(_ int, tree *record.Tree, summary *review.Summary) {
		mu.Lock()
		defer mu.Unlock()
		found[tree.Tags.Get("White")] = summary
	}))
	return found
}

func TestAGameIsSummedUpByItsReviewOrElseByItsOwnEvaluations(t *testing.T) {
	folder := t.TempDir()
	l := newLibrary(t, folder)
	importText(t, l, `[White "reviewed"] 1. e4 {[%eval 0.2]} c5 {[%eval 0.2]} *
[White "played on"] 1. e4 c5 2. Nf3 *
[White "supplied"] 1. f3 {[%eval -0.7]} e5 {[%eval -0.7]} 2. g4 {[%eval #-1]} Qh4# 0-1
[White "plain"] 1. d4 *`)
	games, reviewed := list(t, l, library.Query{}), sicilianBlamed(t)
	must(t, errors.Join(l.SaveReview(games.Ref(0), reviewed), l.SaveReview(games.Ref(1), reviewed)))

	// The second round finds the cache damaged, and the third finds it mended.
	for round := range 3 {
		found := summariesOf(t, l, library.Query{})
		if len(found) != 4 || found["played on"] != nil || found["plain"] != nil {
			t.Fatalf("round %d: %v", round, found)
		}
		got, _ := found["reviewed"].Accuracy(board.Black)
		want, _ := reviewed.Accuracy(board.Black)
		if faults := found["reviewed"].Faults; math.Abs(float64(got-want)) > 0.001 || len(faults) != 1 || faults[0].Kind != reviewed.Moves()[1].Reason.Kind {
			t.Errorf("round %d: accuracy %v, want %v, with faults %v", round, got, want, faults)
		}
		wantFaults := []review.Fault{{Ply: 1, Mark: review.Inaccuracy}, {Ply: 3, Mark: review.Blunder}}
		if supplied := found["supplied"]; !supplied.Supplied || !reflect.DeepEqual(supplied.Faults, wantFaults) {
			t.Errorf("round %d: %+v", round, supplied)
		}
		if round == 0 {
			db, err := sql.Open("sqlite3", filepath.Join(folder, "library.db"))
			must(t, err)
			_, err = db.Exec("UPDATE review_summaries SET data = substr(data, 2)")
			must(t, errors.Join(err, db.Close()))
		}
	}
	if found := summariesOf(t, l, library.Query{Text: "reviewed"}); found["reviewed"] == nil {
		t.Error("a reviewed game by itself has no summary")
	}
}
