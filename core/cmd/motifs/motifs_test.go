package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

func TestNamedMotifsAreCountedAgainstTheThemesOfOneHalf(t *testing.T) {
	const fork = ",r3k3/p6p/8/3N4/8/8/P5PP/6K1 b - - 0 11,h7h6 d5c7 e8d7 c7a8,"
	rows := "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\n" +
		"d" + fork + "900,0,0,0,fork short\n" + "e" + fork + "900,0,0,0,pin\n" +
		"f" + fork + "2100,0,0,0,fork\n" + "g" + fork + "900,0,0,0,fork pin\n" + "a" + fork + "900,0,0,0,fork\n"
	packer, err := zstd.NewWriter(nil)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "puzzles.csv.zst")
	if err := os.WriteFile(path, packer.EncodeAll([]byte(rows), nil), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run(t.Context(), []string{path}, &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"averaged over motifs: 50.0%", "the tagged one: 1 of 2"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, out.String())
		}
	}
}
