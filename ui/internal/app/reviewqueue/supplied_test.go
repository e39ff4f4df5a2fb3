package reviewqueue

import (
	"strings"
	"testing"

	"rookery/core/explain"
	"rookery/core/library"
	"rookery/core/pgn"
)

func TestABatchKeepsSuppliedEvaluationsAndSearchesOnlyForReasons(t *testing.T) {
	f := newFixture(t, t.TempDir())
	for game, positions := range map[string]int{
		"1. f3 {[%eval -0.2]} e5 {[%eval -0.3]} 2. g4 {[%eval #-1]} Qh4# 0-1": 2,
		"1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} *":                              0,
	} {
		report, err := f.library.Import(t.Context(), "game.pgn", strings.NewReader(game), int64(len(game)), pgn.Encoding{}, nil)
		must(t, err)
		f.Enqueue([]library.GameSummary{{Ref: report.First, Plies: 2}}, nil, anyRating)
		f.idle()
		stored, err := f.library.Review(report.First)
		must(t, err)
		if stored == nil || !stored.Done() || !stored.IsSupplied() || searched(stored) != positions {
			t.Fatalf("%s: stored %+v", game, stored)
		}
		if positions > 0 && stored.Moves()[2].Reason.Kind != explain.AllowsMate {
			t.Errorf("%+v", stored.Moves()[2])
		}
	}
}
