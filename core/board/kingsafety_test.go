package board_test

import (
	"slices"
	"testing"

	"rookery/core/board"
)

func TestAKingMayBeLeftAttackedOnlyUnderKingCapture(t *testing.T) {
	for _, tc := range []struct {
		name, fen, move string
		attacker        board.Placed
	}{
		{"stepping into attack", "k2r4/8/8/8/8/8/8/4K3", "e1d1", placed(board.Black, board.Rook, "d8")},
		{"stepping along the check", "k3r3/8/8/8/8/8/4K3/8", "e2e1", placed(board.Black, board.Rook, "e8")},
		{"stepping beside the king", "8/8/8/8/8/4k3/8/4K3", "e1e2", placed(board.Black, board.King, "e3")},
		{"taking a guarded piece", "k7/8/8/8/8/3p4/4p3/4K3", "e1e2", placed(board.Black, board.Pawn, "d3")},
		{"leaving a pin", "k7/8/8/b7/8/8/3N4/4K3", "d2f3", placed(board.Black, board.Bishop, "a5")},
		{"ignoring a check", "k7/8/8/8/8/5n2/P7/4K3", "a2a3", placed(board.Black, board.Knight, "f3")},
		{"answering half a double check", "k3r3/8/8/8/8/5n2/6P1/4K3", "g2f3", placed(board.Black, board.Rook, "e8")},
	} {
		t.Run(tc.name, func(t *testing.T) {
			for _, rules := range []board.Rules{board.Standard, board.Chess960} {
				assertRefused(t, position(t, rules, tc.fen), tc.move, &board.KingAttackedError{Attacker: tc.attacker})
			}
			if !position(t, board.KingCapture, tc.fen, tc.move).KingAttacked(board.White) {
				t.Error("King capture does not mark the attacked king")
			}
		})
	}
}

func TestACheckIsAnsweredByFlightBlockOrCapture(t *testing.T) {
	p := position(t, board.Standard, "k7/8/8/8/8/1N6/5PPP/r5K1")
	if got, want := sortedUCI(p), []string{"b3a1", "b3c1"}; !slices.Equal(got, want) {
		t.Errorf("moves = %v, want %v", got, want)
	}
	p = position(t, board.Standard, "k7/8/8/8/8/8/5PP1/r5K1")
	if got, want := sortedUCI(p), []string{"g1h2"}; !slices.Equal(got, want) {
		t.Errorf("moves = %v, want %v", got, want)
	}
}

func TestNothingMovesOnceAKingIsCaptured(t *testing.T) {
	p := position(t, board.KingCapture, "r3k3/8/8/8/8/8/8/K3R3", "e1e8")
	if p.King(board.Black) != board.NoSquare || p.KingAttacked(board.Black) || p.HasMoves() {
		t.Errorf("play goes on in %q", p.FEN())
	}
	assertRefused(t, p, "a8a1", &board.GameOverError{})
	for _, text := range []string{"Rxa1", "O-O", "Kd8"} {
		_, err := p.ParseSAN(text)
		assertError(t, err, &board.GameOverError{})
	}
}
