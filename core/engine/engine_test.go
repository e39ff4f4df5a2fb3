package engine_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/engine"
	"rookery/core/internal/chesstest"
	"rookery/core/record"
	"rookery/core/search"
)

func gameOf(t *testing.T, rules board.Rules, fen, moves string) search.Game {
	t.Helper()
	start := chesstest.Position(t, rules, fen)
	return search.Game{Start: start, Moves: chesstest.Moves(t, start, moves)}
}

func think(t *testing.T, e search.Engine, game search.Game, limits search.Limits) search.Report {
	t.Helper()
	report, err := e.Search(t.Context(), game, limits, nil)
	if err != nil {
		t.Fatal(err)
	}
	if p := game.Current(); !p.Allows(report.Move) {
		t.Fatalf("%s: %s is not legal", p.FEN(), report.Move.Request())
	}
	for _, line := range report.Lines {
		p := game.Current()
		for _, m := range line.Moves {
			if !p.Allows(m) {
				t.Fatalf("%s: a line has the illegal %s", game.Current().FEN(), m.Request())
			}
			p.PlayUnchecked(m)
		}
	}
	return report
}

func small() *engine.Engine { return engine.New(engine.Config{TableMB: 1}) }

func TestItFindsTheMoveAndCountsTheMate(t *testing.T) {
	for _, c := range []struct {
		name      string
		rules     board.Rules
		fen, best string
		mateIn    int
	}{
		{"back rank", board.Standard, "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8#", 1},
		{"smothered", board.Standard, "r4r1k/6pp/1q5N/8/2Q5/8/6PP/7K w - -", "Qg8+", 2},
		{"being mated", board.Standard, "7k/R7/1R6/8/8/8/8/K7 b - -", "Kg8", -1},
		{"mate on the hundredth ply", board.Standard, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "Ra8#", 1},
		{"a rook, as a queen stalemates", board.Standard, "8/5P1k/5K2/8/8/8/8/8 w - -", "f8=R", 2},
		{"a fork", board.Standard, "q3k3/7p/8/3N4/8/8/6PP/6K1 w - -", "Nc7+", 0},
		{"taking the king", board.KingCapture, "4k3/8/8/8/8/8/3q4/4R1K1 w - -", "Rxe8#", 1},
		{"one move more under King capture", board.KingCapture, "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8+", 2},
	} {
		game := gameOf(t, c.rules, c.fen, "")
		report := think(t, small(), game, search.Limits{Nodes: 60000})
		if got, score := game.Start.SAN(report.Move), report.Lines[0].Score; got != c.best || score.MateIn != c.mateIn {
			t.Errorf("%s: played %s with %+v", c.name, got, score)
		}
	}
}

func TestStalemateLosesUnderKingCapture(t *testing.T) {
	const fen = "7k/5Q2/8/8/8/8/8/K7 b - -"
	if _, err := small().Search(t.Context(), gameOf(t, board.Standard, fen, ""), search.Limits{Depth: 3}, nil); !errors.Is(err, search.ErrNoMoves) {
		t.Errorf("under Standard rules: %v", err)
	}
	if score := think(t, small(), gameOf(t, board.KingCapture, fen, ""), search.Limits{Depth: 3}).Lines[0].Score; score.MateIn != -1 {
		t.Errorf("under King capture: %+v", score)
	}
}

func TestItSeesDraws(t *testing.T) {
	for name, game := range map[string]search.Game{
		"perpetual check":  gameOf(t, board.Standard, "6k1/6p1/8/7Q/8/1r6/q5PP/7K w - -", ""),
		"third occurrence": gameOf(t, board.Standard, "rn2k3/pq6/8/8/8/8/8/4K1N1 b - -", "Nc6 Nf3 Nb8 Ng1 Nc6 Nf3 Nb8"),
		"fifty moves":      gameOf(t, board.Standard, "8/8/3k4/8/8/8/8/R3K3 w - - 98 90", ""),
		"wrong bishop":     gameOf(t, board.Standard, "7k/8/8/7P/8/3B4/8/4K3 w - -", ""),
	} {
		if score := think(t, small(), game, search.Limits{Nodes: 40000}).Lines[0].Score.Clamped(1000); score < -15 || score > 15 {
			t.Errorf("%s is worth %d", name, score)
		}
	}
}

func TestSeveralLinesDifferAndComeBestFirst(t *testing.T) {
	lines := think(t, small(), gameOf(t, board.Standard, "", "e4 e5 Nf3 Qh4"), search.Limits{Depth: 6, MultiPV: 3}).Lines
	if len(lines) != 3 || lines[0].Score.Centipawns < 500 || lines[1].Score.Centipawns > 400 || lines[1].Score.Centipawns < lines[2].Score.Centipawns {
		t.Fatalf("%+v", lines)
	}
	if a, b, c := lines[0].Moves[0], lines[1].Moves[0], lines[2].Moves[0]; a == b || b == c || a == c {
		t.Errorf("a first move comes twice: %+v", lines)
	}
}

func TestLimitsEndTheSearch(t *testing.T) {
	game := gameOf(t, board.Standard, "", "d4 d5")
	if report := think(t, small(), game, search.Limits{Nodes: 5000}); report.Nodes < 5000 || report.Nodes > 5050 {
		t.Errorf("a limit of 5000 nodes gave %d", report.Nodes)
	}
	if report := think(t, small(), game, search.Limits{Depth: 5}); report.Lines[0].Depth != 5 {
		t.Errorf("a limit of 5 plies gave %d", report.Lines[0].Depth)
	}
	// Without a limit that holds, these would not return.
	think(t, small(), game, search.Limits{MoveTime: time.Millisecond})
	think(t, small(), game, search.Limits{Left: clock.Times{time.Millisecond, time.Hour}})
	think(t, small(), gameOf(t, board.Standard, "r4r1k/6pp/1q5N/8/2Q5/8/6PP/7K w - -", ""), search.Limits{MateIn: 4})

	only := gameOf(t, board.Standard, "", "d4 d5 h4").Moves[2:]
	if report := think(t, small(), game, search.Limits{Depth: 4, SearchMoves: only}); report.Move != only[0] {
		t.Errorf("played %s, which was not allowed", report.Move.Request())
	}
}

func TestPonderingHoldsTheClockBack(t *testing.T) {
	hit, reached := make(chan struct{}), search.Depth(0)
	_, err := small().Search(t.Context(), gameOf(t, board.Standard, "", ""), search.Limits{MoveTime: time.Nanosecond, Pondering: hit},
		func(r search.Report) {
			reached = r.Lines[0].Depth
			if reached == 8 {
				close(hit)
			}
		})
	if err != nil || reached < 8 {
		t.Errorf("stopped at depth %d (%v)", reached, err)
	}
}

func TestACancelledSearchStillHasAMove(t *testing.T) {
	game := gameOf(t, board.Standard, "", "")
	for _, cancelAt := range []search.Depth{0, 6} {
		ctx, cancel := context.WithCancel(t.Context())
		if cancelAt == 0 {
			cancel()
		}
		report, err := engine.New(engine.Config{Threads: 3, TableMB: 1}).Search(ctx, game, search.Limits{}, func(r search.Report) {
			if r.Lines[0].Depth == cancelAt {
				cancel()
			}
		})
		cancel()
		if err != nil || !game.Start.Allows(report.Move) {
			t.Errorf("cancelled at depth %d: %+v, %v", cancelAt, report, err)
		}
	}
}

func TestEveryMoveAndLineIsLegalInRandomGames(t *testing.T) {
	e := engine.New(engine.Config{Threads: 2, TableMB: 1})
	for _, rules := range board.AllRules() {
		random := rand.New(rand.NewPCG(uint64(rules), 5))
		game := search.Game{Start: board.Start(rules)}
		if rules == board.Chess960 {
			game = gameOf(t, rules, "1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 w GBgb -", "")
		}
		for moves := game.Start.AppendMoves(nil); len(moves) > 0 && len(game.Moves) < 160; moves = game.Current().AppendMoves(nil) {
			think(t, e, game, search.Limits{Nodes: 600, MultiPV: 2})
			think(t, engine.NewPlayer(record.Level(1+random.IntN(4)).Rating(), engine.FullVariety, 1), game, search.Limits{})
			game.Moves = append(slices.Clip(game.Moves), moves[random.IntN(len(moves))])
		}
	}
}

func TestACrowdOfQueensIsSearched(t *testing.T) {
	game := gameOf(t, board.Standard, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", "")
	if report := think(t, small(), game, search.Limits{Depth: 4}); report.Lines[0].Score.MateIn != 1 {
		t.Errorf("%+v", report.Lines[0])
	}
}

func TestADrawIsTakenByThePosition(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		side      board.Color
		want      bool
	}{
		{"at the start", "", board.Black, false},
		{"a rook down", "4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - -", board.Black, true},
		{"a rook up", "4k3/pppp4/8/8/8/8/PPPP4/R3K3 b - - 0 60", board.White, false},
		{"in a level ending", "3r2k1/5ppp/8/8/8/8/5PPP/4RK2 w - - 0 40", board.White, true},
	} {
		if got := engine.AcceptsDraw(t.Context(), gameOf(t, board.Standard, c.fen, ""), c.side); got != c.want {
			t.Errorf("%s: %v", c.name, got)
		}
	}
}

func TestAMoveKeepsItsLineWhereverTheSearchStops(t *testing.T) {
	game := gameOf(t, board.Standard, "2kr4/1ppq1p2/8/4p3/P2bP1r1/3P3p/2BBQ3/1R2K2R w K - 0 28", "")
	for nodes := search.Nodes(4000); nodes <= 12000; nodes += 2000 {
		if line := think(t, small(), game, search.Limits{Nodes: nodes}).Lines[0]; len(line.Moves) == 1 {
			t.Errorf("after %d nodes the line is one move long", nodes)
		}
	}
}

func TestEachGreaterLeadInAnEndingScoresHigher(t *testing.T) {
	var last search.Centipawns
	for _, backRank := range []string{"3N2K1", "3R2K1", "3Q2K1", "R2Q2K1"} {
		game := gameOf(t, board.Standard, "6k1/5pp1/7p/8/8/8/5PPP/"+backRank+" b - -", "")
		score := think(t, small(), game, search.Limits{Depth: 1}).Lines[0].Score.For(board.White).Centipawns
		if score < last+100 {
			t.Errorf("%s scores %d, and the lesser lead %d", backRank, score, last)
		}
		last = score
	}
}
