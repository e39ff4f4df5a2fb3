package explain

import (
	"os"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
)

type ideaCase struct {
	want, played, best string
	position           *board.Position
}

func ideaCases(t *testing.T) (cases []ideaCase) {
	t.Helper()
	data, err := os.ReadFile("testdata/ideas.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(string(data))), func(line string) bool { return strings.HasPrefix(line, "#") })
	for four := range slices.Chunk(lines, 4) {
		name, fen, _ := strings.Cut(strings.TrimSpace(four[1]), "; ")
		rules, err := board.ParseRules(name)
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, ideaCase{strings.TrimSpace(four[0]), strings.TrimSpace(four[2]), strings.TrimSpace(four[3]), positionOf(t, rules, fen)})
	}
	return cases
}

// effectText writes an effect's idea, and the pieces in it.
func effectText(effect Effect, key Move) string {
	words := []string{string(effect.Idea), key.SAN}
	for _, piece := range append([]board.Placed{effect.Attacker}, effect.Targets...) {
		if piece.Piece != board.NoPiece {
			words = append(words, piece.Piece.Kind().Letter()+piece.Square.String())
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func TestEachIdeaIsNamedWithItsPieces(t *testing.T) {
	for _, c := range ideaCases(t) {
		reason := explained(t, c.position, c.played, c.best)
		if got := strings.TrimSpace(string(reason.Kind) + " " + effectText(reason.Effect, reason.Key)); got != c.want {
			t.Errorf("%s\ngot  %s\nwant %s", c.position.FEN(), got, c.want)
		}
	}
}

func TestEveryKindHasACaseOrItsOppositeDoes(t *testing.T) {
	neutral := strings.NewReplacer(allows, "", misses, "")
	tested := []string{"zugzwang"} // It has a test of its own.
	for _, c := range reasonCases {
		kind, _, _ := strings.Cut(c.want, ":")
		tested = append(tested, neutral.Replace(kind))
	}
	for _, c := range ideaCases(t) {
		tested = append(tested, neutral.Replace(strings.Fields(c.want)[0]))
	}
	for _, kind := range Kinds() {
		if !slices.Contains(tested, neutral.Replace(string(kind))) && kind != Unexplained {
			t.Errorf("no case gives %s", kind)
		}
	}
}

func TestZugzwangIsNamedOnlyWhereASearchHasFoundIt(t *testing.T) {
	before := chesstest.Position(t, board.Standard, "8/4k3/8/8/3K4/8/3P4/8 b - - 0 60")
	reply, best := chesstest.Line(t, before, "-600 Kd7 Kd5 Ke7 Kc6"), Line{Line: chesstest.Line(t, before, "0 Kd6 d3 Ke6")}
	played := reply.Moves[0]
	reply.Moves = reply.Moves[1:]
	for zugzwang, want := range map[int]string{0: "opposition Kd5 Kd4", 1: "zugzwang.opposition Kd5"} {
		reason := BadMove(record.New(before), played, best, Line{reply, zugzwang})
		if got := effectText(reason.Effect, reason.Key); got != want || reason.Kind.IsMiss() {
			t.Errorf("got %s as %s, want %s", got, reason.Kind, want)
		}
	}
}

func TestAGainIsCalledForcedOnlyIfEveryDefenceFails(t *testing.T) {
	for name, c := range map[string]struct {
		fen, played, best string
		want              Proof
	}{
		"a fork with check":                      {knightFork + "b", "-300 h6 Nc7+ Kd7 Nxa8 Kc6", "200 Kd7", AllForced},
		"the forked rook could leave with check": {"2r1r2k/7p/8/1N6/8/8/7P/6K1 b", "-300 h6 Nd6 Kg7 Nxc8 Rxc8", "200 Rb8", InLine},
		"the line gives more than it must":       {"2r1r2k/7p/8/1N6/8/6P1/5PKP/8 b", "-300 h6 Nd6 Kg7 Nxe8+ Kf8 Nd6", "200 Rb8", SomeForced},
	} {
		t.Run(name, func(t *testing.T) {
			reason := explained(t, positionOf(t, board.Standard, c.fen), c.played, c.best)
			if reason.Kind != "allows-fork" || reason.Proof != c.want {
				t.Errorf("%s has proof %d, want %d", reason.Kind, reason.Proof, c.want)
			}
		})
	}
}

func TestAThreatIsIgnoredOnlyIfItWasThereBefore(t *testing.T) {
	for fen, c := range map[string]struct {
		played  string
		ignored bool
	}{
		knightFork + "b":                      {"-300 h6 Nc7+ Kd7 Nxa8 Kc6", true},
		"1r2k3/7p/8/3N4/8/8/7P/6K1 b - - 0 1": {"-300 Ra8 Nc7+ Kd7 Nxa8 Kc6", false},
	} {
		if got := explained(t, positionOf(t, board.Standard, fen), c.played, "200 Kd7 Kf2"); got.Kind != "allows-fork" || got.Ignored != c.ignored {
			t.Errorf("%s: %s, ignored %v", fen, got.Kind, got.Ignored)
		}
	}
}

func TestTheBetterMoveIsSaidToDoWhatItDoes(t *testing.T) {
	for _, c := range []struct{ fen, played, best, want string }{
		{knightFork + "b", "-300 h6 Nc7+ Kd7 Nxa8 Kc6", "200 Rc8 Kf2", "guards Ra8"},
		{"4k3/4p2p/5n2/6B1/8/8/7P/4K3 b", "-250 e5 Bxf6 Kf7", "50 Kf7 Ke2", "defends Ke8 Nf6"},
		{"4k3/6p1/5n2/4P3/8/8/7P/4K3 b", "0 Kf7 exf6 gxf6 Ke2", "250 Nd5 Ke2", "saves Nf6"},
		{"4k3/7p/2q5/8/P7/8/4B2P/6K1 b", "-100 h6 Bb5 Qxb5 axb5 Kd7", "600 Kf8 Kf2", "sidesteps Ke8"},
		{backRank + "w", "#-2 Rd7 Ra1+ Rd1 Rxd1#", "0 h3 h6", "air Ph2"},
	} {
		if got := effectText(explained(t, positionOf(t, board.Standard, c.fen), c.played, c.best).Purpose, Move{}); got != c.want {
			t.Errorf("%s: got %s, want %s", c.best, got, c.want)
		}
	}
}

func TestAMateIsBlamedOnTheGuardThatLeftAndABatteryIsNoClearance(t *testing.T) {
	before := positionOf(t, board.Standard, "8/pp2R2p/3BNkb1/3P1p2/7p/8/PP1rr2P/5R1K w - - 1 32")
	reason := explained(t, before, "#-2 Bb4 Rxh2+ Kg1 Rdg2#", "500 Rxb7 Rxd5")
	if got := effectText(reason.Effect, reason.Key); !reason.Unguarded || got != "Rxh2+ Bb4" || reason.Square.String() != "h2" {
		t.Errorf("got %s for %s, unguarded %v", got, reason.Square, reason.Unguarded)
	}
}
