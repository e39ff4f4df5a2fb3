package match

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/search"
)

type engineFunc func(context.Context, *board.Position, search.Limits) (search.Report, error)

func (f engineFunc) Search(ctx context.Context, game search.Game, limits search.Limits, _ func(search.Report)) (search.Report, error) {
	return f(ctx, game.Current(), limits)
}

func player(f engineFunc) Player {
	return Player{New: func(context.Context, uint64) (search.Engine, error) { return f, nil }}
}

// fixedScore plays its first legal move, and gives itself a fixed score.
func fixedScore(score search.Centipawns) engineFunc {
	return func(_ context.Context, position *board.Position, _ search.Limits) (search.Report, error) {
		moves := position.AppendMoves(nil)[:1]
		line := search.Line{Score: search.Score{View: position.Turn(), Centipawns: score}, Moves: moves}
		return search.Report{Move: moves[0], Lines: []search.Line{line}}, nil
	}
}

func between(first, second Player) Config {
	return Config{Players: [2]Player{first, second}, Games: 2, Openings: []search.Game{{Start: board.Start(board.Standard)}}}
}

func runAll(t *testing.T, config Config) (Tally, []Game) {
	t.Helper()
	var games []Game
	config.Each = func(game Game, _ Tally) error { games = append(games, game); return nil }
	tally, err := Run(t.Context(), config)
	if err != nil || len(games) != config.Games {
		t.Fatalf("%d games, then %v", len(games), err)
	}
	return tally, games
}

func TestEachOpeningIsPlayedWithBothColours(t *testing.T) {
	config := between(player(fixedScore(700)), player(fixedScore(-700)))
	config.Openings, config.Games, config.Concurrency, config.Adjudicate = Arrangements(1), 6, 3, true
	tally, games := runAll(t, config)
	for _, game := range games {
		want := record.WinFor(board.Color(game.Round % 2))
		if *game.Record.Position(0) != config.Openings[game.Round/2].Start || game.Record.Outcome().Winner != want ||
			!game.Adjudicated || game.Record.Len() != wonPlies {
			t.Errorf("round %d: %+v after %d plies", game.Round, game.Record.Outcome(), game.Record.Len())
		}
	}
	if tally.Score() != 1 || tally.Stats(Second).Moves != 18 {
		t.Errorf("got %s with %+v", tally, tally.Stats(Second))
	}
}

func TestGamesEndByTheRulesWithoutAdjudication(t *testing.T) {
	for _, rules := range board.AllRules() {
		config := between(player(fixedScore(700)), player(fixedScore(-700)))
		config.Openings = []search.Game{{Start: board.Start(rules)}}
		if _, games := runAll(t, config); games[0].Adjudicated || games[0].Forfeit != nil || !games[0].Record.Outcome().Reason.ByMove() {
			t.Errorf("%s: %+v", rules, games[0].Record.Outcome())
		}
	}
}

func TestAdjudicationNeedsAgreement(t *testing.T) {
	repeat := func(count int, scores ...search.Centipawns) []search.Centipawns { return slices.Repeat(scores, count) }
	for _, c := range []struct {
		moveNumber int
		forWhite   []search.Centipawns
		want       string
	}{
		{9, repeat(6, -600), "0-1"},
		{9, repeat(5, 900), "*"},
		{9, repeat(9, 900, 599), "*"},
		{9, repeat(9, 900, -900), "*"},
		{36, repeat(8, 10, -10), "1/2-1/2"},
		{35, repeat(16, 0), "*"},
		{36, slices.Concat(repeat(15, 0), repeat(1, 11), repeat(15, 0)), "*"},
	} {
		var a adjudicator
		for _, score := range c.forWhite {
			a.update(c.moveNumber, []search.Line{{Score: search.Score{Centipawns: score}}})
		}
		if got := a.outcome().Result(); got != c.want {
			t.Errorf("%v at move %d: got %s", c.forWhite, c.moveNumber, got)
		}
	}
}

func TestForfeitsAreCountedByKind(t *testing.T) {
	for kind, failing := range map[ForfeitKind]engineFunc{
		IllegalMove: func(context.Context, *board.Position, search.Limits) (search.Report, error) {
			return search.Report{}, nil
		},
		Crash: func(context.Context, *board.Position, search.Limits) (search.Report, error) {
			return search.Report{}, errors.New("gone")
		},
		LossOnTime: func(ctx context.Context, position *board.Position, limits search.Limits) (search.Report, error) {
			<-ctx.Done()
			return fixedScore(0)(ctx, position, limits)
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			config := between(player(fixedScore(0)), player(failing))
			config.Players[Second].Clock.Base = time.Second
			tally, _ := runAll(t, config)
			if tally.Forfeits(Second, kind) != 2 || tally.Forfeits(First, kind) != 0 || tally.Score() != 1 || tally.WithoutForfeits().Games() != 0 {
				t.Errorf("%s: got %s", kind, tally)
			}
		})
	}
}

func TestClocksRunAndGainTheIncrement(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var left []time.Duration
		slow := player(func(ctx context.Context, position *board.Position, limits search.Limits) (search.Report, error) {
			left = append(left, limits.Left[position.Turn()]/time.Second)
			time.Sleep(3 * time.Second)
			return fixedScore(0)(ctx, position, limits)
		})
		slow.Clock = clock.Allowance{Base: 6 * time.Second, Increment: time.Second}
		config := between(slow, player(fixedScore(0)))
		config.Games = 1
		if tally, _ := runAll(t, config); !slices.Equal(left, []time.Duration{6, 4, 2}) || tally.Forfeits(First, LossOnTime) != 1 {
			t.Errorf("%s with %d seconds left", tally, left)
		}
	})
}

func TestAnInterruptedGameIsNotCounted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	config := between(player(fixedScore(0)), player(fixedScore(0)))
	config.Each = func(Game, Tally) error { cancel(); return nil }
	if tally, err := Run(ctx, config); tally.Games() != 1 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %s, %v", tally, err)
	}
}

func tallyOf(points ...float64) Tally {
	var tally Tally
	for round, p := range points {
		tally.results = append(tally.results, result{round: Round(round), points: p})
	}
	return tally
}

func TestErrorBarsComeFromPairs(t *testing.T) {
	// The pairs score 1 and 0.5, 50 times each: a standard error of 0.25/√99.
	tally := tallyOf(slices.Repeat([]float64{1, 1, 1, 0}, 50)...)
	margin, _ := tally.Margin()
	if want := "+150 =0 -50, score 75.0% ± 4.9, Elo +191 (+148 to +240)"; tally.String() != want || math.Abs(float64(margin)-0.049246) > 1e-6 {
		t.Errorf("got %s, with the margin %f", tally, margin)
	}
	// White always wins, which says nothing about the spread between the players.
	if got := tallyOf(1, 0, 1, 0).String(); got != "+2 =0 -2, score 50.0%, Elo 0" {
		t.Errorf("got %s", got)
	}
}
