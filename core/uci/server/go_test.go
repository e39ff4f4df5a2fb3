package server

import (
	"context"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/engine"
	"rookery/core/search"
)

const backRankMate = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w"

func TestPipedSearchesFinish(t *testing.T) {
	for _, c := range []struct {
		commands []string
		want     string
	}{
		{[]string{"go depth 5"}, `info depth 5 .* pv .*\nbestmove \w+ ponder \w+\n$`},
		{[]string{"go nodes 500"}, `bestmove \w+`},
		{[]string{"go movetime 10"}, `bestmove \w+`},
		{[]string{"go wtime -20 btime 0"}, `bestmove [a-h]`},
		{[]string{"go infinite"}, `bestmove [a-h]`},
		{[]string{"go ponder wtime 9 btime 9"}, `bestmove [a-h]`},
		{[]string{"go depth 99", "quit"}, `bestmove [a-h]`},
		{[]string{"go depth x"}, `(?s)^info string go depth needs a whole number\n.*bestmove [a-h]`},
		{[]string{"go searchmoves h2h4 h2h5 depth 3"}, `(?s)^info string searchmoves "h2h5".*bestmove h2h4`},
		{[]string{backRankMate, "go mate 1"}, `score mate 1 .*pv a1a8\nbestmove a1a8\n$`},
		{[]string{"go depth 4", backRankMate, "go depth 4"}, `(?s)bestmove.*bestmove a1a8\n$`},
		{[]string{backRankMate + " moves a1a8", "go depth 3"}, `^info depth 0 score mate 0\nbestmove 0000\n$`},
		{[]string{"position fen 7k/5Q2/6K1/8/8/8/8/8 b", "go depth 3"}, `^info depth 0 score cp 0\nbestmove 0000\n$`},
		{[]string{"setoption name MultiPV value 3", "go depth 2"}, `multipv 1 .*\n.*multipv 2 .*\n.*multipv 3 .*\nbestmove`},
		{[]string{"setoption name Threads value 2", "setoption name Hash value 2", "go depth 4"}, `bestmove [a-h]`},
		{[]string{"setoption name Level value 1", "go wtime 9000 btime 9000"}, `bestmove [a-h]`},
		{[]string{"setoption name UCI_LimitStrength value true", "setoption name Variety value 0", "go nodes 1"}, `bestmove e2e4\n$`},
		{[]string{"setoption name UCI_Elo value 399"}, `UCI_Elo must be from 400 to 2600`},
		{[]string{"setoption name UCI_Variant value kingcapture", "position fen 4k3/8/8/8/8/8/8/K3R3 w", "go depth 2"}, `bestmove e1e8\n$`},
		{[]string{"setoption name UCI_Chess960 value true", "position fen " + kiwipete, "go depth 2 searchmoves e1h1"}, `bestmove e1h1`},
	} {
		if got := answer(t, c.commands...); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%q: got\n%s", c.commands, got)
		}
	}
}

func TestEveryLimitIsRead(t *testing.T) {
	start := board.Start(board.Standard)
	knight, err := start.ParseUCI("g1f3")
	if err != nil {
		t.Fatal(err)
	}
	got, errs := parseGo(&start, strings.Fields(
		"searchmoves g1f3 g1f3 ponder wtime 1000 btime 2000 winc 30 binc 40 movestogo 5 depth 6 nodes 7000000000 mate 8 movetime 900"))
	want := goParams{ponder: true, limits: search.Limits{
		Left: clock.Times{time.Second, 2 * time.Second}, Increment: clock.Times{30 * time.Millisecond, 40 * time.Millisecond},
		MovesToGo: 5, Depth: 6, Nodes: 7e9, MateIn: 8, MoveTime: 900 * time.Millisecond, SearchMoves: []board.Move{knight},
	}}
	if !reflect.DeepEqual(got, want) || errs != nil {
		t.Errorf("got %+v, %v", got, errs)
	}
}

// stub answers at once if it has a depth, and otherwise when it is stopped.
type stub struct{ cleared *int }

func (stub) Search(ctx context.Context, game search.Game, limits search.Limits, _ func(search.Report)) (search.Report, error) {
	if limits.Depth == 0 {
		<-ctx.Done()
	}
	return search.Report{Move: game.Current().AppendMoves(nil)[0]}, nil
}

func (s stub) Clear() { *s.cleared++ }

// gui talks to a server in a synctest bubble, where it can tell that no answer is coming.
type gui struct {
	commands io.Writer
	mutex    sync.Mutex
	heard    []string // the first word of each answer but info
	built    []engineOptions
	cleared  int
}

func newGUI(t *testing.T) *gui {
	in, commands := io.Pipe()
	g := &gui{commands: commands}
	s := newServer(g, "Rookery")
	s.engine.build = func(wanted engineOptions) search.Engine {
		g.built = append(g.built, wanted)
		return stub{&g.cleared}
	}
	served := make(chan error)
	go func() { served <- s.serve(in) }()
	t.Cleanup(func() {
		_ = commands.Close()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
	return g
}

func (g *gui) Write(text []byte) (int, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if first := strings.Fields(string(text))[0]; first != "info" {
		g.heard = append(g.heard, first)
	}
	return len(text), nil
}

func (g *gui) say(command string) string {
	g.heard = nil
	_, _ = io.WriteString(g.commands, command+"\n")
	synctest.Wait()
	return strings.Join(g.heard, " ")
}

func TestAnswersComeWhenTheProtocolSays(t *testing.T) {
	for _, dialogue := range [][]string{
		{"go movetime 9999>", "isready>readyok", "stop>bestmove", "stop>"},
		{"go infinite depth 1>", "isready>readyok", "ponderhit>", "stop>bestmove"},
		{backRankMate + " moves a1b1>", "go>", "stop>bestmove"},
		{"go ponder depth 1>", "ponderhit>bestmove", "ponderhit>"},
		{"go ponder depth 1>", "stop>bestmove"},
		{"go ponder movetime 9999>", "ponderhit>", "stop>bestmove"},
		{"go infinite>", "go depth 1>bestmove bestmove"},
		{"go nodes 9>", "ucinewgame>", "go nodes 9>", "isready>readyok", "stop>bestmove bestmove"},
		{"go nodes 9>", "quit>bestmove"},
	} {
		synctest.Test(t, func(t *testing.T) {
			g := newGUI(t)
			for _, step := range dialogue {
				command, want, _ := strings.Cut(step, ">")
				if got := g.say(command); got != want {
					t.Errorf("%q: %s was answered with %q", dialogue, command, got)
				}
			}
		})
	}
}

func TestOptionsReachTheEngineBetweenSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGUI(t)
		g.say("setoption name Hash value 64\nsetoption name Threads value 3\nisready\ngo infinite")
		g.say("setoption name Clear Hash\nsetoption name Level value 4\nisready")
		if g.cleared != 0 || len(g.built) != 1 {
			t.Errorf("during a search: cleared %d times, built %v", g.cleared, g.built)
		}
		g.say("stop\ngo depth 1\nucinewgame")
		full := defaultOptions().engineOptions
		full.Config = engine.Config{Threads: 3, TableMB: 64}
		weak := full
		weak.level = 4
		if g.cleared != 2 || !slices.Equal(g.built, []engineOptions{full, weak}) {
			t.Errorf("cleared %d times, built %v", g.cleared, g.built)
		}
	})
}
