package review_test

import (
	"encoding/hex"
	"errors"
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/internal/chesstest"
	"rookery/core/review"
	"rookery/core/search"
)

const suppliedMate = `1. e4 {[%eval 0.2]} e5 {[%eval 0.25,20]} 2. Qh5 {[%eval -0.1]} Nc6 {[%eval -0.1]}
3. Bc4 {[%eval -0.2]} Nf6 {[%eval #1] [%clk 0:01:00]} 4. Qxf7# 1-0`

func marksOf(found *review.Review) (marks []review.Mark) {
	for _, move := range found.Moves() {
		marks = append(marks, move.Mark)
	}
	return marks
}

func TestSuppliedScoresAreReadWholeOrNotAtAll(t *testing.T) {
	const setUp = `[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] `
	for game, want := range map[string][]search.Score{
		"1. e4 {[%eval 0.17]} e5 {[%eval #-3]} *":                             {{Centipawns: 15}, {Centipawns: 17}, {MateIn: -3}},
		"{[%eval 0.3]} 1. e4 {[%eval +1.5,22]} *":                             {{Centipawns: 30}, {Centipawns: 150}},
		setUp + "1. e4 {[%eval 2.0]} *":                                       {{Centipawns: 200}, {Centipawns: 200}},
		`[White "Ann"] *`:                                                     nil,
		"1. e4 e5 {[%eval 0.2]} *":                                            nil,
		"1. e4 {[%eval 0.2]} e5 *":                                            nil,
		"1. e4 {[%eval 0.2]} -- {[%eval 0.9]} *":                              nil,
		"1. e4 {[%eval NaN]} *":                                               nil,
		"1. e4 {[%eval 1e9]} *":                                               nil,
		"1. e4 {[%eval #0]} *":                                                nil,
		"1. e4 {[%eval 35,18]} *":                                             nil,
		"1. d4 (1. e4 {[%eval 0.2]}) *":                                       nil,
		`[FEN "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1"] 1. e4 {[%eval 9.0]} *`: nil,
	} {
		tree := treeFromPGN(t, game)
		got, given := review.SuppliedScores(tree)
		if !slices.Equal(got, want) || given != (want != nil) || given != (review.Supplied(tree) != nil) {
			t.Errorf("%s: got %v, want %v", game, got, want)
		}
	}
}

func TestReasonsLeaveSuppliedMarksAndAccuracyAsTheyWere(t *testing.T) {
	supplied := review.Supplied(treeFromPGN(t, suppliedMate))
	want := []review.Mark{5: review.Blunder, 6: review.Unmarked}
	if !slices.Equal(marksOf(supplied), want) || supplied.Done() || supplied.Moves()[5].HasReason() {
		t.Fatalf("at once: %+v", supplied.Moves())
	}
	found := reviewOf(t, quickReviewer, supplied.Game, supplied)
	if !slices.Equal(marksOf(found), want) || found.Moves()[5].Reason.Kind != explain.AllowsMate {
		t.Errorf("with reasons: %+v", found.Moves())
	}
	for _, side := range []board.Color{board.White, board.Black} {
		before, known := supplied.Accuracy(side)
		if after, _ := found.Accuracy(side); !known || before != after || (before > 90) != (side == board.White) {
			t.Errorf("%v's accuracy was %.1f and is %.1f", side, before, after)
		}
	}
	for ply, evaluation := range found.Evaluations {
		if searched := evaluation.Stage != review.Unsearched; searched != (ply == 5 || ply == 6) {
			t.Errorf("position %d was searched: %v", ply, searched)
		}
	}
}

func TestAMarkThatTheEngineCannotConfirmGetsNoReason(t *testing.T) {
	tree := treeFromPGN(t, "1. e4 {[%eval 0.2]} e5 {[%eval 4.0]} 2. Nf3 {[%eval 4.0]} *")
	var mu sync.Mutex
	var searched []int
	level := &scriptedEngine{score: func(ply int, _ search.Limits) (search.Centipawns, error) {
		mu.Lock()
		defer mu.Unlock()
		searched = append(searched, ply)
		return 0, nil
	}}
	supplied := review.Supplied(tree)
	found := reviewOf(t, level.reviewer(), supplied.Game, supplied)
	if move := found.Moves()[1]; move.Mark != review.Blunder || !move.Unconfirmed || move.HasReason() || move.CanBePractised() || len(move.Best.Moves) > 0 {
		t.Errorf("%+v", move)
	}
	if !slices.Equal(searched, []int{2, 1, 2, 1}) {
		t.Errorf("searched the positions %v", searched)
	}
	if got := movetextOf(found.Annotate(tree, saying("Weak."))); got != "1. e4 {[%eval 0.2]} 1... e5 $4 {[%eval 4.0]} 2. Nf3 {[%eval 4.0]} *" {
		t.Error(got)
	}
}

func TestSuppliedScoresOutlastAChangeOfEngineButNotOfGame(t *testing.T) {
	supplied := review.Supplied(treeFromPGN(t, "1. e4 {[%eval 0.2]} e5 {[%eval 0.3]} *"))
	level := levelEngine()
	other := level.reviewer()
	other.Analyst.Name = "Fish"
	if found := reviewOf(t, other, supplied.Game, supplied); !found.IsSupplied() || level.searches.Load() != 0 {
		t.Errorf("after %d searches: %+v", level.searches.Load(), found)
	}
	longer := chesstest.Game(t, board.Standard, "", "e4 e5 Nf3")
	carried := supplied.For(longer)
	if _, known := carried.Accuracy(board.White); known || carried.Done() || len(carried.Moves()) != 3 {
		t.Errorf("carried over: %+v", carried)
	}
	if found := reviewOf(t, other, longer, supplied); found.Supplied != nil {
		t.Errorf("the longer game has the scores %v", found.Supplied)
	}
}

func TestBothStoredFormsKeepOpening(t *testing.T) {
	const game = "000270726e62716b626e722f70707070707070702f382f382f382f382f50505050505050502f524e42514b424e522077204b516b71202d20302031040c07750b0000"
	own := reviewOfF6(t, 300, "e5")
	supplied := review.Supplied(treeFromPGN(t, "1. e4 {[%eval 0.2]} f6 {[%eval #-2]} *"))
	supplied.Evaluations[1] = own.Evaluations[1]
	for stored, want := range map[string]*review.Review{
		game + "0400280000020c07020000000400280000023409020000000400d804000002cb0602000000124fd6e5": own,
		game + "0004002800000234090200000000001e00002800000003d0075a9d":                             supplied,
	} {
		data, _ := hex.DecodeString(stored)
		got := new(review.Review)
		written, err := want.MarshalBinary()
		if err := errors.Join(err, got.UnmarshalBinary(data)); err != nil || !reflect.DeepEqual(got, want) || !slices.Equal(written, data) {
			t.Errorf("%v\nread %+v\nwritten %x", err, got, written)
		}
	}
}

func TestASummaryAgreesWithTheSuppliedReview(t *testing.T) {
	tree := treeFromPGN(t, suppliedMate)
	supplied := review.Supplied(tree)
	for _, summary := range []*review.Summary{review.SuppliedSummary(tree), reviewOf(t, quickReviewer, supplied.Game, supplied).Summary()} {
		want, _ := supplied.Accuracy(board.Black)
		if got, _ := summary.Accuracy(board.Black); math.Abs(float64(got-want)) > 0.01 || len(summary.Faults) != 1 || summary.Faults[0].Ply != 6 {
			t.Errorf("the accuracy is %.2f, not %.2f, or the faults are %v", got, want, summary.Faults)
		}
	}
}
