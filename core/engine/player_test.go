package engine_test

import (
	"math"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
)

// turns has a player take the same turn many times.
func turns(t *testing.T, rating record.Rating, game search.Game, limits search.Limits, times int) (reports []search.Report) {
	t.Helper()
	player := engine.NewPlayer(rating, engine.FullVariety, 1)
	for range times {
		reports = append(reports, think(t, player, game, limits))
	}
	return reports
}

func count(reports []search.Report, holds func(search.Report) bool) (times int) {
	for _, report := range reports {
		if holds(report) {
			times++
		}
	}
	return times
}

func shares(t *testing.T, rating record.Rating, game search.Game) map[string]float64 {
	t.Helper()
	all := map[string]float64{}
	for _, p := range new(engine.Predictor).Predict(t.Context(), game, rating) {
		all[game.Current().SAN(p.Move)] = p.Share
	}
	return all
}

func TestAPlayerDependsOnItsSeedAlone(t *testing.T) {
	game := gameOf(t, board.Standard, "", "e4 c5 Nf3")
	first, second := turns(t, 1750, game, search.Limits{}, 5), turns(t, 1750, game, search.Limits{}, 5)
	for i := range first {
		if first[i].Move != second[i].Move || first[i].Nodes != first[0].Nodes || first[i].Conduct != second[i].Conduct {
			t.Errorf("%+v, then %+v", first[i], second[i])
		}
	}
}

func TestItAnswersTheKingsPawnAsPeopleDo(t *testing.T) {
	game := gameOf(t, board.Standard, "", "e4")
	beginner, club, master := shares(t, 800, game), shares(t, 1500, game), shares(t, 2400, game)
	if beginner["e5"] < 0.5 || club["d5"] > 0.2 || club["c5"] < 0.08 || master["c5"] < 0.25 {
		t.Errorf("at 800 %v, at 1500 %v, at 2400 %v", beginner, club, master)
	}
}

func TestVarietySamplesThePredictionOrPlaysItsFirstMove(t *testing.T) {
	const times = 200
	game := gameOf(t, board.Standard, "", "e4")
	isE5 := func(report search.Report) bool { return game.Current().SAN(report.Move) == "e5" }
	got, want := float64(count(turns(t, 1000, game, search.Limits{}, times), isE5))/times, shares(t, 1000, game)["e5"]
	if math.Abs(got-want) > 0.1 {
		t.Errorf("e5 was played %.2f of the time, and predicted %.2f", got, want)
	}
	for seed := range uint64(10) {
		if !isE5(think(t, engine.NewPlayer(1000, 0, seed), game, search.Limits{})) {
			t.Error("with no variety it played another move")
		}
	}
}

func TestOnlyTheWeakFallForScholarsMate(t *testing.T) {
	const moves = "e4 e5 Bc4 Nc6 Qh5"
	mated := func(rating record.Rating) (total float64) {
		for san, share := range shares(t, rating, gameOf(t, board.Standard, "", moves)) {
			if think(t, small(), gameOf(t, board.Standard, "", moves+" "+san), search.Limits{Depth: 2}).Lines[0].Score.MateIn == 1 {
				total += share
			}
		}
		return total
	}
	if low, high := mated(400), mated(2000); low < 0.1 || high > 0.02 {
		t.Errorf("400 allows it %.2f of the time, and 2000 %.2f", low, high)
	}
}

func TestOnlyBeginnersForgetTheirKingAndAllTakeTheOther(t *testing.T) {
	attacked, exposed := gameOf(t, board.KingCapture, "", "e4 d5 Bb5"), gameOf(t, board.KingCapture, "", "e4 d5 Bb5 a6")
	for rating, forgets := range map[record.Rating]bool{400: true, 1000: false} {
		ignored := count(turns(t, rating, attacked, search.Limits{}, 40), func(report search.Report) bool {
			after := attacked.Current()
			after.PlayUnchecked(report.Move)
			return after.KingAttacked(board.Black)
		})
		if taken := shares(t, rating, exposed)["Bxe8#"]; (ignored > 0) != forgets || ignored > 20 || taken != 1 {
			t.Errorf("%v ignores the attack %d times in 40, and takes the king %.2f of the time", rating, ignored, taken)
		}
	}
}

func TestSearchMovesHoldEvenIfTheKingCanBeTaken(t *testing.T) {
	game := gameOf(t, board.KingCapture, "4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "")
	only := gameOf(t, board.KingCapture, game.Start.FEN(), "Kd1").Moves
	if got := turns(t, 1500, game, search.Limits{SearchMoves: only}, 1)[0].Move; got != only[0] {
		t.Errorf("it played %v", got.Request())
	}
}

func TestInChess960ItCastlesRatherThanWalkItsKing(t *testing.T) {
	played := shares(t, 1600, gameOf(t, board.Chess960, "1r1k2r1/pppqbppp/2npbn2/4p3/4P3/2NPBN2/PPPQBPPP/1R1K2R1 w GBgb - 4 9", ""))
	if castles, walks := played["O-O"]+played["O-O-O"], played["Kc1"]+played["Ke1"]; castles < 0.3 || walks > 0.03 {
		t.Errorf("it plays %v", played)
	}
}

func TestAClubPlayerMatesABareKing(t *testing.T) {
	for _, fen := range []string{"8/8/8/4k3/8/8/8/R3K3 w - -", "8/8/8/4k3/8/8/8/3QK3 w - -"} {
		for _, rules := range []board.Rules{board.Standard, board.KingCapture} {
			game, sides := gameOf(t, rules, fen, ""), [2]search.Engine{engine.NewPlayer(1600, engine.FullVariety, 1), small()}
			for game.Current().HasMoves() && len(game.Moves) < 100 {
				game.Moves = append(game.Moves, think(t, sides[len(game.Moves)%2], game, search.Limits{Nodes: 2000}).Move)
			}
			end := game.Current()
			if won := end.KingAttacked(board.Black) || end.King(board.Black) == board.NoSquare; end.HasMoves() || !won {
				t.Errorf("%s under %s ends in %s", fen, rules, end.FEN())
			}
		}
	}
}

func TestItThinksLongerOnAHardChoiceAndWithinItsTime(t *testing.T) {
	const middlegame = "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6 Bh4 b6 cxd5 exd5 Bd3 Bb7 O-O Nbd7 Rc1 c5"
	hard, recapture := gameOf(t, board.Standard, "", middlegame), gameOf(t, board.Standard, "", middlegame+" Bxf6 Nxf6 Ne5 cxd4")
	thinks := func(game search.Game, left time.Duration) (mean, longest time.Duration) {
		const times = 30
		for _, report := range turns(t, 1200, game, search.Limits{Left: clock.Times{left, left}}, times) {
			mean, longest = mean+report.Conduct.Think/times, max(longest, report.Conduct.Think)
		}
		return mean, longest
	}
	slow, _ := thinks(hard, 150*time.Second)
	quick, _ := thinks(recapture, 150*time.Second)
	_, hurried := thinks(hard, 4*time.Second)
	_, untimed := thinks(hard, 0)
	if slow < 3*time.Second || quick > 1500*time.Millisecond || hurried > time.Second/2 || untimed > 3*time.Second {
		t.Errorf("a hard move takes %v and a recapture %v; at most %v when short of time and %v with no clock", slow, quick, hurried, untimed)
	}
}

func TestItResignsALostGameUnlessItIsABeginnersOpponent(t *testing.T) {
	lost, level := gameOf(t, board.Standard, "", "e4 e5 Nf3 Qh4 Nxh4"), gameOf(t, board.Standard, "", "e4 e5 Nf3")
	resigns := func(rating record.Rating, game search.Game) int {
		return count(turns(t, rating, game, search.Limits{}, 60), func(report search.Report) bool { return report.Conduct.Resigns })
	}
	if times := resigns(1500, gameOf(t, board.Standard, "4k3/6R1/3B3p/p1P5/8/3P4/PP3PPP/6K1 b - - 0 30", "")); times > 0 {
		t.Errorf("it resigns %d times in 60 when mate is three moves away", times)
	}
	if club, beginner, early := resigns(1600, lost), resigns(800, lost), resigns(1600, level); club == 0 || beginner > 0 || early > 0 {
		t.Errorf("without its queen 1600 resigns %d times in 60 and 800 %d; in a level game, %d", club, beginner, early)
	}
}

func TestItOffersADrawInADeadEndingButDoesNotPester(t *testing.T) {
	dead := gameOf(t, board.Standard, "8/4kb2/8/8/8/8/4KN2/8 w - - 30 60", "")
	if offers := count(turns(t, 1600, dead, search.Limits{}, 150), func(report search.Report) bool { return report.Conduct.OffersDraw }); offers != 1 {
		t.Errorf("%d offers", offers)
	}
}

func BenchmarkPlayer(b *testing.B) {
	game := search.Game{Start: board.Start(board.Standard)}
	for opener := engine.NewPlayer(1800, 0, 1); len(game.Moves) < 60; {
		report, err := opener.Search(b.Context(), game, search.Limits{}, nil)
		if err != nil {
			break
		}
		game.Moves = append(game.Moves, report.Move)
	}
	for _, rating := range []record.Rating{400, 1500, 2200, 2600} {
		b.Run(rating.String(), func(b *testing.B) {
			player, longest := engine.NewPlayer(rating, engine.FullVariety, 1), time.Duration(0)
			for ply := 0; b.Loop(); ply++ {
				report, err := player.Search(b.Context(), search.Game{Start: game.Start, Moves: game.Moves[:ply%len(game.Moves)]}, search.Limits{}, nil)
				if err != nil {
					b.Fatal(err)
				}
				longest = max(longest, report.Elapsed)
			}
			b.ReportMetric(float64(longest.Microseconds())/1000, "ms-longest")
		})
	}
}
