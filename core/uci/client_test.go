package uci_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/internal/chesstest"
	"rookery/core/search"
	"rookery/core/uci"
	"rookery/core/uci/ucitest"
)

var shallow = search.Limits{Depth: 1}

func start(t *testing.T, program uci.Program) *uci.Client {
	t.Helper()
	client, err := uci.Start(t.Context(), program)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func game(t *testing.T, rules board.Rules, fen, moves string) search.Game {
	t.Helper()
	start := chesstest.Position(t, rules, fen)
	return search.Game{Start: start, Moves: chesstest.Moves(t, start, moves)}
}

func opening(t *testing.T) search.Game { return game(t, board.Standard, "", "") }

func TestAnEngineSaysWhatItIs(t *testing.T) {
	client := start(t, uci.Program{Path: ucitest.File(t, ucitest.Healthy)})
	want := []uci.Option{
		{Name: "Hash", Kind: uci.Spin, Default: "16", Min: 1, Max: 1024},
		{Name: "MultiPV", Kind: uci.Spin, Default: "1", Min: 1, Max: 5},
		{Name: "OwnBook", Kind: uci.Check, Default: "true"},
		{Name: "Style", Kind: uci.Combo, Default: "Normal", Choices: []string{"Solid", "Normal", "Very Risky"}},
		{Name: "Book File", Kind: uci.String},
		{Name: "Clear Hash", Kind: uci.Button},
	}
	if got := client.Options(); client.Name() != "Scripted sound" || !reflect.DeepEqual(got[:len(want)], want) {
		t.Errorf("%s has %+v", client.Name(), got)
	}
}

func TestWhatAnEngineIsTold(t *testing.T) {
	const castles = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
	program, commands := ucitest.Recorded(t, ucitest.Healthy)
	program.Options = map[string]string{
		"style": "very risky", "Hash": "32", "Book File": "my book.bin", "Clear Hash": "", "MultiPV": "4", "Unknown\nquit": "1",
	}
	client := start(t, program)
	if err := client.NewGame(t.Context()); err != nil {
		t.Fatal(err)
	}
	timed := search.Limits{Left: clock.Times{time.Minute, time.Microsecond}, Increment: clock.Times{time.Second}, MovesToGo: 9}
	restricted := search.Limits{Nodes: 500, MateIn: 2, MoveTime: time.Second, MultiPV: 9, SearchMoves: game(t, board.Chess960, castles, "e1h1").Moves}
	for _, c := range []struct {
		game   search.Game
		limits search.Limits
	}{
		{game(t, board.Standard, "", "g1f3 g8f6 f3g1"), timed},
		{game(t, board.Chess960, castles, ""), restricted},
		{game(t, board.KingCapture, "", "e2e4"), shallow},
		{game(t, board.Standard, castles, "e1h1"), shallow},
	} {
		if _, err := client.Search(t.Context(), c.game, c.limits, nil); err != nil {
			t.Fatal(err)
		}
	}
	_ = client.Close()
	const want = `uci
setoption name Hash value 32
setoption name Style value Very Risky
setoption name Book File value my book.bin
setoption name Clear Hash
ucinewgame
position startpos moves g1f3 g8f6 f3g1
go wtime 60000 btime 1 winc 1000 movestogo 9
setoption name UCI_Chess960 value true
setoption name MultiPV value 5
position fen ` + castles + `
go nodes 500 mate 2 movetime 1000 searchmoves e1h1
setoption name UCI_Variant value kingcapture
setoption name UCI_Chess960 value false
setoption name MultiPV value 1
position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1 moves e2e4
go depth 1
setoption name UCI_Variant value chess
position fen ` + castles + ` moves e1g1
go depth 1`
	got := slices.DeleteFunc(commands(), func(c string) bool { return c == "isready" || c == "stop" || c == "quit" })
	if text := strings.Join(got, "\n"); text != want {
		t.Errorf("got\n%s", text)
	}
}

func TestCancellingStopsTheSearch(t *testing.T) {
	for _, script := range []ucitest.Script{ucitest.Thinker, ucitest.Sluggish} {
		client := start(t, ucitest.Program(t, script))
		// The second search must not be handed the first one's late answer.
		for _, c := range [][2]string{{"", "a2a3"}, {"e2e4", "a7a5"}} {
			ctx, cancel := context.WithCancel(t.Context())
			report, err := client.Search(ctx, game(t, board.Standard, "", c[0]), search.Limits{}, func(search.Report) { cancel() })
			cancel()
			if err != nil || report.Move.Request().String() != c[1] {
				t.Errorf("%s: got %s, %v", script, report.Move.Request(), err)
			}
		}
	}
}

func TestCancellingDoesNotWaitForAnEngineThatHangs(t *testing.T) {
	program := ucitest.Program(t, ucitest.Hangs)
	program.Timeout = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := start(t, program).Search(ctx, opening(t), shallow, nil); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestPonderingEndsWithAHit(t *testing.T) {
	program, commands := ucitest.Recorded(t, ucitest.Healthy)
	hit := make(chan struct{})
	_, err := start(t, program).Search(t.Context(), opening(t), search.Limits{Depth: 3, Pondering: hit}, func(search.Report) { close(hit) })
	if got := commands(); err != nil || !slices.Contains(got, "go ponder depth 3") || !slices.Contains(got, "ponderhit") {
		t.Errorf("%v after %q", err, got)
	}
}

func TestAnEngineThatIgnoresItsNodesIsStopped(t *testing.T) {
	report, err := start(t, ucitest.Program(t, ucitest.Thinker)).Search(t.Context(), opening(t), search.Limits{Nodes: 10}, nil)
	if err != nil || report.Nodes != 20 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestClosingEndsASearch(t *testing.T) {
	client := start(t, ucitest.Program(t, ucitest.Sluggish))
	_, during := client.Search(t.Context(), opening(t), shallow, func(search.Report) { go func() { _ = client.Close() }() })
	if after := client.NewGame(t.Context()); !errors.Is(during, uci.ErrClosed) || !errors.Is(after, uci.ErrClosed) {
		t.Errorf("got %v, then %v", during, after)
	}
}
