package opening_test

import (
	"testing"

	"rookery/core/opening"
)

func TestOpeningsAreFoundAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"": "Italian Game", "NAJDORF": "Sicilian Defense: Najdorf Variation", "french defence": "French Defense",
		"kings indian": "King's Indian Defense", "caro kann": "Caro-Kann Defense", "grunfeld": "Grünfeld Defense",
		"london": "Queen's Pawn Game: London System", "c60": "Ruy Lopez",
	} {
		found := opening.Find(typed)
		if len(found) == 0 || found[0].Name != want {
			t.Errorf("%q finds %v", typed, found[:min(len(found), 3)])
		}
	}
	if found := opening.Find("no such thing"); len(found) > 0 {
		t.Errorf("found %v", found)
	}
	const ruyLopez = "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3"
	if got := opening.Find("ruy lopez")[0].Record().Current().FEN(); got != ruyLopez {
		t.Errorf("the Ruy Lopez is %s", got)
	}
}
