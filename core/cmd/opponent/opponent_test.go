package main

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/internal/humanplay"
)

func TestRegressionsFindTheWeightsThatMadeTheData(t *testing.T) {
	random, want := rand.New(rand.NewPCG(1, 2)), humanplay.Terms{-1, 0.8}
	var times, events []observation
	for range 20000 {
		terms := humanplay.Terms{1, random.NormFloat64()}
		event := observation{terms: terms}
		if random.Float64() < 1/(1+math.Exp(-terms.Dot(want))) {
			event.value = 1
		}
		times, events = append(times, observation{terms, math.Exp(terms.Dot(want)) * random.ExpFloat64()}), append(events, event)
	}
	for _, got := range []humanplay.Terms{regress(times, gamma), regress(events, logistic)} {
		if math.Abs(got[0]-want[0]) > 0.05 || math.Abs(got[1]-want[1]) > 0.05 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestPredictionsAreScoredAfterTheOpeningByRating(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.pgn")
	// White takes the queen, as anyone would, and Black answers as nobody would.
	const game = `[WhiteElo "1490"] [BlackElo "1950"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 d6 5. d3 Qh4 6. Nxh4 Ba3 *`
	if err := os.WriteFile(path, []byte(game), 0o644); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run(t.Context(), []string{"predict", "-games", path}, &out); err != nil {
		t.Fatal(err)
	}
	if want := "1400\t100.0% ± 0.0 of 1\n2000\t0.0% ± 0.0 of 1\nall\t50.0%"; !strings.HasPrefix(out.String(), want) {
		t.Errorf("got\n%s", out.String())
	}
}
