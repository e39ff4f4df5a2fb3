package match

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"rookery/core/board"
)

func TestOpeningsSuitTheRules(t *testing.T) {
	const book = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O d6 *\n1. d4 d5 2. c4 *\n1. c4 d5 2. d4 *\n1. f3 e5 2. g4 Qh4# 0-1"
	path := filepath.Join(t.TempDir(), "book.pgn")
	if err := os.WriteFile(path, []byte(book), 0o600); err != nil {
		t.Fatal(err)
	}
	for rules, want := range map[board.Rules][]int{board.Standard: {3, 8}, board.KingCapture: {3, 4, 6}, board.Chess960: nil} {
		openings, err := ReadOpenings(path, rules, 1)
		var lengths []int
		for _, opening := range openings {
			if opening.Start.Rules() == rules {
				lengths = append(lengths, len(opening.Moves))
			}
		}
		slices.Sort(lengths)
		if !slices.Equal(lengths, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %v, %v", rules, lengths, err)
		}
	}
}

func TestTheSeedPicksTheOrder(t *testing.T) {
	if first := Arrangements(1); !reflect.DeepEqual(first, Arrangements(1)) || reflect.DeepEqual(first, Arrangements(2)) {
		t.Error("the order does not follow from the seed")
	}
}
