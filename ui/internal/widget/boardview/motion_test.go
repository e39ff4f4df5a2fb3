package boardview

import (
	"slices"
	"strings"
	"testing"
)

func TestMotion(t *testing.T) {
	for _, c := range []struct {
		name, fen, moves string
		backwards        bool
		want             string // slides, then the squares where a piece fades
	}{
		{"a move", opening, "e4", false, "e2e4"},
		{"undo", opening, "e4", true, "e4e2"},
		{"castling", castling, "O-O", false, "e1g1 h1f1"},
		{"undo of castling", castling, "O-O-O", true, "c1e1 d1a1"},
		{"promotion", promotion, "a8=Q", false, "a7a8"},
		{"promotion by a capture", promotion, "axb8=N", false, "a7b8 xb8"},
		{"undo of a promotion", promotion, "axb8=N", true, "b8a7"},
		{"en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6", false, "e5d6 xd5"},
		{"a jump pairs each piece with the nearest", opening, "Nf3 e5 Nc3", false, "b1c3 e7e5 g1f3"},
		{"a jump to the same placement", opening, "Nf3 Nf6 Ng1 Ng8", false, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			position := positionOf(t, c.fen)
			before := position.Placement()
			for san := range strings.FieldsSeq(c.moves) {
				move, err := position.ParseSAN(san)
				if err != nil {
					t.Fatal(err)
				}
				position.PlayUnchecked(move)
			}
			after := position.Placement()
			if c.backwards {
				before, after = after, before
			}
			for _, bottom := range []orientation{whiteBelow, blackBelow} {
				if got := describeMotion(motionBetween(&before, &after, bottom), bottom); got != c.want {
					t.Errorf("orientation %d: got %q, want %q", bottom, got, c.want)
				}
			}
		})
	}
}

func describeMotion(m motion, bottom orientation) string {
	var parts []string
	for to, origin := range m.origins {
		parts = append(parts, bottom.squareAt(origin).String()+to.String())
	}
	for _, gone := range m.fading {
		parts = append(parts, "x"+gone.Square.String())
	}
	slices.Sort(parts)
	return strings.Join(parts, " ")
}
