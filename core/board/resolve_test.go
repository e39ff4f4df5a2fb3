package board_test

import (
	"errors"
	"slices"
	"testing"

	"rookery/core/board"
)

func TestResolveAcceptsExactlyTheGeneratedMoves(t *testing.T) {
	for _, rules := range board.AllRules() {
		t.Run(rules.String(), func(t *testing.T) {
			for p := range randomPositions(t, rules, 8) {
				var resolved []board.Move
				for from := range board.NoSquare {
					resolved = append(resolved, resolveFrom(t, p, from)...)
				}
				slices.Sort(resolved)
				// In Standard two requests mean the same castling move.
				resolved = slices.Compact(resolved)
				if generated := slices.Sorted(slices.Values(p.AppendMoves(nil))); !slices.Equal(resolved, generated) {
					t.Fatalf("%q: resolved %v, generated %v", p.FEN(), resolved, generated)
				}
			}
		})
	}
}

func resolveFrom(t *testing.T, p *board.Position, from board.Square) []board.Move {
	t.Helper()
	var moves []board.Move
	var targets board.Bitboard
	for to := range board.NoSquare {
		kinds := []board.Kind{board.NoKind}
		_, err := p.Resolve(board.Request{From: from, To: to})
		if _, promotes := errors.AsType[*board.PromotionMissingError](err); promotes {
			kinds = []board.Kind{board.Queen, board.Rook, board.Bishop, board.Knight}
		} else if err != nil {
			continue
		}
		for _, kind := range kinds {
			m, err := p.Resolve(board.Request{From: from, To: to, Promotion: kind})
			if err != nil {
				t.Fatalf("%q: %v%v asks for a piece, then refuses a %v: %v", p.FEN(), from, to, kind, err)
			}
			moves, targets = append(moves, m), targets|to.Bit()
		}
	}
	if got := p.Targets(from); got != targets {
		t.Fatalf("%q: targets of %v = %x, want %x", p.FEN(), from, got, targets)
	}
	return moves
}
