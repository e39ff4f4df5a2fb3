package board_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/corentings/chess/v2"

	"rookery/core/board"
)

// The other library marks an under-promotion as check whenever a queen would
// give one, so those marks are left to the promotion tests.
func withoutUnderPromotionCheck(san string) string {
	if strings.Contains(san, "=") && !strings.Contains(san, "=Q") {
		return strings.TrimRight(san, "+#")
	}
	return san
}

func TestStandardMovesAndSANAgreeWithAnotherLibrary(t *testing.T) {
	for p := range randomPositions(t, board.Standard, 24) {
		var peer chess.Position
		if err := peer.UnmarshalText([]byte(p.FEN())); err != nil {
			t.Fatalf("%q: %v", p.FEN(), err)
		}
		ours, theirs := map[string]string{}, map[string]string{}
		for _, m := range p.AppendMoves(nil) {
			ours[p.UCI(m)] = withoutUnderPromotionCheck(p.SAN(m))
		}
		for _, m := range peer.ValidMoves() {
			theirs[m.String()] = withoutUnderPromotionCheck(chess.AlgebraicNotation{}.Encode(&peer, &m))
		}
		if !maps.Equal(ours, theirs) {
			t.Fatalf("%q:\nours   %v\ntheirs %v", p.FEN(), ours, theirs)
		}
	}
}
