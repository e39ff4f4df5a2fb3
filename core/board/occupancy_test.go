package board

import "testing"

func TestOccupiedAfterAgreesWithPlaying(t *testing.T) {
	for fen, rules := range map[string]Rules{
		"r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 2": Standard,
		"1r4kr/8/8/8/3pP3/8/8/1R4KR b HBhb e3 0 2":   Chess960,
	} {
		position, err := ParseFEN(rules, fen)
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range position.AppendMoves(nil) {
			after := position
			after.PlayUnchecked(move)
			if move.OccupiedAfter(position.Occupied()) != after.Occupied() {
				t.Errorf("%s in %s", position.SAN(move), fen)
			}
		}
		if NoMove.OccupiedAfter(position.Occupied()) != position.Occupied() {
			t.Errorf("a pass moves a piece in %s", fen)
		}
	}
}
