package board_test

import (
	"slices"
	"testing"

	"rookery/core/board"
)

func TestTacticalAndQuietMovesAreAllMoves(t *testing.T) {
	for _, rules := range board.AllRules() {
		var earlier []board.Move
		for p := range randomPositions(t, rules, 60) {
			all, tactical := p.AppendMoves(nil), p.AppendTacticalMoves(nil)
			staged := p.AppendQuietMoves(slices.Clone(tactical))
			if !slices.Equal(slices.Sorted(slices.Values(all)), slices.Sorted(slices.Values(staged))) {
				t.Fatalf("%s: %d moves, but %d in stages", p.FEN(), len(all), len(staged))
			}
			for _, m := range all {
				want := p.Captured(m) != board.NoPiece || m.Promotion() != board.NoKind
				if slices.Contains(tactical, m) != want || p.IsTactical(m) != want {
					t.Fatalf("%s: %s is in the wrong stage", p.FEN(), p.UCI(m))
				}
			}
			earlier = append(earlier[max(0, len(earlier)-80):], all...)
			for _, m := range earlier {
				if p.Allows(m) != slices.Contains(all, m) {
					t.Fatalf("%s: Allows(%s) is %v", p.FEN(), m.Request(), p.Allows(m))
				}
			}
		}
	}
}

func TestPassingGivesUpTheTurnAndEnPassant(t *testing.T) {
	p := position(t, board.Standard, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9")
	p.PassUnchecked()
	if want := position(t, board.Standard, "4k3/8/8/3pP3/8/8/8/4K3 b - - 1 9"); *p != *want {
		t.Errorf("passing leads to %s", p.FEN())
	}
}
