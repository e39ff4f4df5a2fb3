package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"rookery/core/uci"
)

func output(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), args, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestMiningGoesOnFromItsFileAndPackingLeavesOutPublicPositions(t *testing.T) {
	folder := t.TempDir()
	mined, public, packed := filepath.Join(folder, "mined.csv"), filepath.Join(folder, "public.csv"), filepath.Join(folder, "packed.csv.zst")
	mine := func(seed, count string) string {
		output(t, "mine", "-threads", "1", "-deep", "0", "-seed", seed, "-count", count, mined)
		rows, err := os.ReadFile(mined)
		if err != nil {
			t.Fatal(err)
		}
		return string(rows)
	}
	first := mine("1", "1")
	if both := mine("2", strconv.Itoa(strings.Count(first, "\n")+1)); len(both) == len(first) || !strings.HasPrefix(both, first) {
		t.Fatalf("it went from\n%sto\n%s", first, both)
	}
	if err := os.Rename(mined, public); err != nil {
		t.Fatal(err)
	}
	if all, none := output(t, "pack", public, packed), output(t, "pack", "-except", public, public, packed); strings.HasPrefix(all, "0 ") || !strings.HasPrefix(none, "0 puzzles") {
		t.Errorf("it packed %.12s, and without the public ones %.12s", all, none)
	}
}

func TestTheCheckObjectsToASecondSolution(t *testing.T) {
	if _, found := uci.FindStockfish(); !found {
		t.Skip("Stockfish is not installed")
	}
	path := filepath.Join(t.TempDir(), "puzzles.csv")
	rows := "one,3qk3/pp3ppp/8/8/4P3/8/PP3PPP/4KB2 b - - 0 1,d8d5 e4d5,900,0,0,0,short\ntwo,3qk3/pp3ppp/8/8/4P3/2N5/PP3PPP/4K3 b - - 0 1,d8d5 e4d5,900,0,0,0,short\n"
	if err := os.WriteFile(path, []byte(rows), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := output(t, "check", "-nodes", "30000", path); !strings.HasPrefix(got, "two ") || !strings.HasSuffix(got, "agrees on 1 of 2\n") {
		t.Error(got)
	}
}

func TestTheRegressionLearnsABentLine(t *testing.T) {
	random, examples := rand.New(rand.NewPCG(1, 2)), make([]example, 2000)
	for i := range examples {
		x := 10 * random.Float64()
		examples[i].features[3], examples[i].rating = float32(50+x), 800+300*max(0, x-4)
	}
	model := regress(examples, 60)
	for _, e := range examples[:50] {
		if miss := float64(model.Predict(&e.features)) - e.rating; max(miss, -miss) > 60 {
			t.Fatalf("%.0f is missed by %.0f", e.rating, miss)
		}
	}
}
