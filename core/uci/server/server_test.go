package server

import (
	"regexp"
	"strings"
	"testing"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func answer(t *testing.T, commands ...string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(strings.NewReader(strings.Join(commands, "\n")), &out, "Rookery 1.2.3"); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestHandshake(t *testing.T) {
	const want = `id name Rookery 1.2.3
id author the Rookery authors
option name Threads type spin default 1 min 1 max 256
option name Hash type spin default 16 min 1 max 16384
option name Clear Hash type button
option name Ponder type check default false
option name MultiPV type spin default 1 min 1 max 256
option name Level type spin default 0 min 0 max 12
option name UCI_LimitStrength type check default false
option name UCI_Elo type spin default 1500 min 400 max 2600
option name Variety type spin default 100 min 0 max 100
option name UCI_Chess960 type check default false
option name UCI_Variant type combo default chess var chess var kingcapture
uciok
readyok
`
	if got := answer(t, "\uFEFFuci\r", "", "debug on", "stop", "ponderhit", " joho\tisready \r", "quit", "isready"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestPerftFollowsPositionAndOptions(t *testing.T) {
	const (
		chess960    = "setoption name UCI_Chess960 value true"
		kingCapture = "setoption name uci_variant value KingCapture"
		castles     = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1"
	)
	for _, c := range []struct {
		commands []string
		want     string
	}{
		{[]string{"go perft 3"}, "\n\nNodes searched: 8902\n\n"},
		{[]string{"position fen " + kiwipete, "go perft 2"}, "Nodes searched: 2039\n"},
		{[]string{"position startpos moves e2e4 e7e5", "go perft 1"}, "Nodes searched: 29\n"},
		{[]string{"position startpos moves", "go perft 1"}, "Nodes searched: 20\n"},
		{[]string{castles, "ucinewgame", "go perft 1"}, "Nodes searched: 20\n"},
		{[]string{castles, "go perft 1"}, "e1g1: 1\n"},
		{[]string{chess960, castles, "go perft 1"}, "e1h1: 1\n"},
		{[]string{castles, chess960, "go perft 1"}, "e1h1: 1\n"},
		{[]string{chess960, "position startpos", "go perft 3"}, "Nodes searched: 8902\n"},
		{[]string{kingCapture, chess960, castles, "go perft 1"}, "Nodes searched: 14\n"},
		{[]string{castles, kingCapture, "setoption name UCI_Variant value chess", "go perft 1"}, "Nodes searched: 15\n"},
		{[]string{kingCapture, "position fen 4k3/8/8/8/8/8/8/K3R3 w", "go perft 2"}, "e1e8: 0\n"},
		{[]string{castles + " moves e1g1", kingCapture}, "info string back at startpos"},
		{[]string{castles + " moves e1g1", kingCapture, "go perft 1"}, "Nodes searched: 20\n"},
	} {
		if got := answer(t, c.commands...); !strings.Contains(got, c.want) {
			t.Errorf("%q: no %q in\n%s", c.commands, c.want, got)
		}
	}
}

func TestBadInputIsExplainedAndChangesNothing(t *testing.T) {
	const before, after = "position fen " + kiwipete, "go perft 1"
	want := answer(t, before, after)
	for command, cause := range map[string]string{
		"hello":                              "unknown command",
		"setoption":                          "name NAME",
		"setoption name Skill Level value 3": `unknown option "Skill Level"`,
		"setoption name UCI_Chess960 value maybe":    "true or false",
		"setoption name UCI_Variant value atomic":    "kingcapture or chess",
		"setoption name Hash value 0":                "from 1 to 16384",
		"setoption name Threads value many":          "from 1 to 256",
		"setoption name MultiPV":                     "from 1 to 256",
		"setoption name Level value 13":              "from 0 to 12",
		"bench 64":                                   "16 1 DEPTH",
		"bench 16 1 99":                              "from 1 to 30",
		"bench 16 1 2 default depth more":            "16 1 DEPTH",
		"go perft":                                   "from 1 to 10",
		"go perft 0":                                 "from 1 to 10",
		"go perft 11":                                "from 1 to 10",
		"go perft two":                               "from 1 to 10",
		strings.Repeat(" ", maxLineLength) + " quit": "too long",
	} {
		complaint, rest, _ := strings.Cut(answer(t, before, command, after), "\n")
		if !strings.HasPrefix(complaint, "info string ") || !strings.Contains(complaint, cause) || rest != want {
			t.Errorf("%.60q: got %q, then\n%s", command, complaint, rest)
		}
	}
}

func TestARefusedPositionGetsNoMoveFromTheOneBefore(t *testing.T) {
	for command, cause := range map[string]string{
		"position":                          "startpos or fen",
		"position fen":                      "startpos or fen",
		"position startpos e2e4":            "startpos or fen",
		"position fen 8/8 w":                "piece placement",
		"position fen 8/8/8/8/8/8/8/K7 w":   "no king",
		"position startpos moves e2e4 e2e4": `move 2, "e2e4": no piece on e2`,
		"position startpos moves castle":    "castle",
	} {
		complaint, rest, _ := strings.Cut(answer(t, "position startpos", command, "go depth 1"), "\n")
		if !strings.HasPrefix(complaint, "info string ") || !strings.Contains(complaint, cause) || rest != "info string "+errNoPosition.Error()+"\nbestmove 0000\n" {
			t.Errorf("%q: got %q, then\n%s", command, complaint, rest)
		}
	}
}

func TestBenchRepeatsItsCount(t *testing.T) {
	totals := regexp.MustCompile(`\n=+\nTotal time \(ms\) : \d+\nNodes searched  : ([1-9]\d*)\nNodes/second    : \d+\n$`)
	first := totals.FindStringSubmatch(answer(t, "bench 16 1 3"))
	second := totals.FindStringSubmatch(answer(t, "setoption name Threads value 2", "go depth 2", "bench 16 1 3 default depth"))
	if first == nil || second == nil || first[1] != second[1] {
		t.Errorf("got %q, then %q", first, second)
	}
}

func TestARefusedPositionIsNotCountedAndTheNextIsSearched(t *testing.T) {
	got := answer(t, "position fen 8/8 w", "go perft 1", "position startpos", "go depth 1")
	if strings.Contains(got, "Nodes searched") || !strings.Contains(got, "score cp") {
		t.Error(got)
	}
}
