package uci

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
option name UCI_Chess960 type check default false
option name UCI_Variant type combo default chess var chess var kingcapture
uciok
readyok
`
	if got := answer(t, "\uFEFFuci\r", "", "debug on", "stop", " \tisready \r", "quit", "isready"); got != want {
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
		"hello":                                    "unknown command",
		"position":                                 "startpos or fen",
		"position fen":                             "startpos or fen",
		"position startpos e2e4":                   "startpos or fen",
		"position fen 8/8 w":                       "piece placement",
		"position fen 8/8/8/8/8/8/8/K7 w":          "no king",
		"position startpos moves e2e4 e2e4":        `move 2, "e2e4": no piece on e2`,
		"position startpos moves castle":           "castle",
		"setoption":                                "name NAME",
		"setoption name Skill Level value 3":       `unknown option "Skill Level"`,
		"setoption name UCI_Chess960 value maybe":  "true or false",
		"setoption name UCI_Variant value atomic":  "chess or kingcapture",
		"go perft":                                 "from 1 to 10",
		"go perft 0":                               "from 1 to 10",
		"go perft 11":                              "from 1 to 10",
		"go perft two":                             "from 1 to 10",
		strings.Repeat(" ", longestLine) + " quit": "too long",
	} {
		complaint, rest, _ := strings.Cut(answer(t, before, command, after), "\n")
		if !strings.HasPrefix(complaint, "info string ") || !strings.Contains(complaint, cause) || rest != want {
			t.Errorf("%.60q: got %q, then\n%s", command, complaint, rest)
		}
	}
}

func TestSearchIsDeclinedWithoutHangingTheGUI(t *testing.T) {
	declined := regexp.MustCompile(`^info string .*does not search.*\nbestmove 0000\n$`)
	for _, command := range []string{"go", "go depth 5", "go infinite", "go wtime 1000 btime 1000"} {
		if got := answer(t, command); !declined.MatchString(got) {
			t.Errorf("%s: got %q", command, got)
		}
	}
}

var protocolLine = regexp.MustCompile(
	`^((id|option|info string) .+|uciok|readyok|bestmove 0000|([a-h][1-8]){2}[qrbn]?: \d+|Nodes searched: \d+|)$`)

func FuzzServer(f *testing.F) {
	f.Add("uci\nisready\nposition startpos moves e2e4 e7e5\ngo perft 2\ngo\nquit\n")
	f.Add("setoption name UCI_Chess960 value true\nposition fen " + kiwipete + " moves e1h1\ngo perft 1\n")
	f.Add("setoption name UCI_Variant value kingcapture\nposition fen 4k3/8/8/8/8/8/8/K3R3 w moves e1e8\ngo perft 2\nucinewgame")
	f.Fuzz(func(t *testing.T, input string) {
		var out strings.Builder
		s := newServer(&out, "Rookery")
		s.deepestPerft = 2
		if err := s.serve(strings.NewReader(input)); err != nil {
			t.Fatal(err)
		}
		for line := range strings.SplitSeq(out.String(), "\n") {
			if !protocolLine.MatchString(line) {
				t.Errorf("%q is not UCI", line)
			}
		}
	})
}
