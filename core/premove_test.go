package core_test

import (
	"strings"
	"testing"

	"rookery/core"
	"rookery/core/board"
)

func TestPremoveTargetsIgnoreWhatIsInTheWay(t *testing.T) {
	for _, c := range []struct {
		rules      board.Rules
		from, want string
	}{
		{board.Standard, "e2", "d3 e3 f3 e4"},
		{board.Standard, "a7", "a5 a6 b6"},
		{board.Standard, "g1", "e2 f3 h3"},
		{board.Standard, "c1", "b2 d2 a3 e3 f4 g5 h6"},
		{board.Standard, "a1", "b1 c1 d1 e1 f1 g1 h1 a2 a3 a4 a5 a6 a7 a8"},
		{board.Standard, "e1", "a1 c1 d1 f1 g1 h1 d2 e2 f2"},
		{board.KingCapture, "e1", "d1 f1 d2 e2 f2"},
		{board.Standard, "e4", ""},
	} {
		position := board.Start(c.rules)
		from, err := board.ParseSquare(c.from)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for square := range core.PremoveTargets(&position, from).All() {
			got = append(got, square.String())
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%v from %s: got %v, want %s", c.rules, c.from, got, c.want)
		}
	}
}

func TestAPremoveIsLegalOrNothingAndQueensByDefault(t *testing.T) {
	position, err := board.ParseFEN(board.Standard, "7k/P7/8/8/8/8/4P3/K7 w - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	for asked, want := range map[string]string{"e2e4": "e2e4", "a7a8": "a7a8q", "a7a8n": "a7a8n", "e2d3": ""} {
		request, err := board.ParseRequest(asked)
		if err != nil {
			t.Fatal(err)
		}
		if got, legal := core.Premove(&position, request); legal != (want != "") || legal && got.String() != want {
			t.Errorf("%s gave %v (legal: %v), want %q", asked, got, legal, want)
		}
	}
}
