package server

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"rookery/core/engine"
	"rookery/core/search"
)

var protocolLine = regexp.MustCompile(strings.ReplaceAll(`^((id|option|info string) .+|uciok|readyok|`+
	`bestmove (0000|MOVE( ponder MOVE)?)|info depth 0 score (cp|mate) 0|`+
	`info (depth \d+ seldepth \d+ multipv \d+ score (cp|mate) -?\d+ )?nodes \d+ nps \d+ hashfull \d+ time \d+( pv( MOVE)+)?|`+
	`MOVE: \d+|Position: .+|=+|(Nodes searched|Nodes/second|Total time \(ms\)) *: \d+|)$`, "MOVE", "([a-h][1-8]){2}[qrbn]?"))

// shallowEngine is the real engine with little to spend.
type shallowEngine struct{ search.Engine }

func (h shallowEngine) Search(ctx context.Context, game search.Game, limits search.Limits, progress func(search.Report)) (search.Report, error) {
	limits.Nodes = min(max(1, limits.Nodes), 200) + 100
	return h.Engine.Search(ctx, game, limits, progress)
}

func FuzzServer(f *testing.F) {
	f.Add("uci\nisready\nposition startpos moves e2e4 e7e5\ngo perft 2\ngo\nquit\n")
	f.Add("setoption name UCI_Chess960 value true\nposition fen " + kiwipete + " moves e1h1\ngo perft 1\ngo mate 2 searchmoves e8h8 a1a1\n")
	f.Add("setoption name UCI_Variant value kingcapture\nposition fen 4k3/8/8/8/8/8/8/K3R3 w moves e1e8\ngo perft 2\ngo depth 1\nucinewgame")
	f.Add("setoption name MultiPV value 30\nsetoption name Level value 2\ngo ponder wtime -5 btime 9 winc 1 movestogo 3\nponderhit\nstop\nbench")
	f.Fuzz(func(t *testing.T, input string) {
		var out strings.Builder
		s := newServer(&out, "Rookery")
		s.maxPerftDepth, s.maxBenchDepth = 2, 1
		s.engine.build = func(wanted engineOptions) search.Engine {
			wanted.Config = engine.Config{TableMB: 1}
			return shallowEngine{newEngine(wanted)}
		}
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
