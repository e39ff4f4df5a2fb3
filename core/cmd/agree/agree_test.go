package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rookery/core/cmd/internal/reviews"
	"rookery/core/internal/calibration"
	"rookery/core/review"
	"rookery/core/search"
)

func TestTheFitRecoversAKnownCurve(t *testing.T) {
	want := calibration.Identity()
	want.FullBoard[2], want.BareKings[1] = 260, 70
	var pairs []scorePair
	for _, material := range []calibration.MaterialShare{0, 1} {
		for ours := search.Centipawns(-800); ours <= 800; ours += 50 {
			pairs = append(pairs, scorePair{search.Score{Centipawns: ours}, search.Score{Centipawns: want.Apply(ours, material)}, material, false})
		}
	}
	if got := bestCurve(pairs); got != want {
		t.Errorf("fitted %+v, want %+v", got, want)
	}
}

func TestAgreementIsCountedOnTheEvenGames(t *testing.T) {
	const games = `1. e4 { [%eval 0.2] } 1... e5?? { [%eval 0.2] } *

1. e4 { [%eval 0.2] } 1... e5 2. Qh5 Nc6?? 3. Bc4 Nf6?? { [%eval #1] } 4. Qxf7# 1-0
`
	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, []byte(games), 0o600); err != nil {
		t.Fatal(err)
	}
	all, err := readGames(path)
	if err != nil {
		t.Fatal(err)
	}
	keep := reviews.Folder(t.TempDir())
	// The second reviewer can start no engine, so it must find everything kept.
	for _, reviewer := range []review.Reviewer{{Analyst: review.BuiltIn(), FirstPass: 5 * time.Millisecond}, {}} {
		var out strings.Builder
		if err := measure(t.Context(), reviewer, half(all, false), keep, &out); err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{"1 games, 7 half-moves", "to Lichess: 1 of 1", "to us: 1 of 2"} {
			if !strings.Contains(out.String(), want) {
				t.Errorf("no %q in\n%s", want, out.String())
			}
		}
	}
}

func TestMarksAreComparedWithoutAnEngine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(path, []byte(`1. f3 { [%eval -0.5] } e5?? { [%eval -0.5] } 2. g4?? { [%eval #-1] } Qh4# 0-1`), 0o600); err != nil {
		t.Fatal(err)
	}
	games, err := readGames(path)
	var out strings.Builder
	compareMarks(games, &out)
	if err != nil || !strings.Contains(out.String(), "same mark: 1 of 2") {
		t.Errorf("%v in\n%s", err, out.String())
	}
}
