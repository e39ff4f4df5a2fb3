package engine_test

import (
	"fmt"
	"testing"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/search"
)

// choices counts the moves that a level plays over many seeds.
func choices(t *testing.T, level engine.Level, game search.Game, seeds uint64) map[string]int {
	t.Helper()
	played := map[string]int{}
	for seed := range seeds {
		played[game.Current().SAN(think(t, engine.NewPlayer(level, seed), game, search.Limits{}).Move)]++
	}
	return played
}

func TestLevelsAreReadAndRiseInRating(t *testing.T) {
	for level := engine.Level(2); level <= engine.TopLevel; level++ {
		if level.Rating() <= (level - 1).Rating() {
			t.Errorf("level %d is rated no higher than the one below", level)
		}
	}
	if level, err := engine.ParseLevel("12"); level != engine.TopLevel || err != nil {
		t.Errorf("12 is read as %d, %v", level, err)
	}
	for _, text := range []string{"0", "13", "", "easy", "1.5"} {
		want := fmt.Sprintf("level %q: use a whole number from 1 to 12", text)
		if _, err := engine.ParseLevel(text); err == nil || err.Error() != want {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestAPlayerDependsOnItsSeedAlone(t *testing.T) {
	game := gameOf(t, board.Standard, "", "e4 c5 Nf3")
	first, second := think(t, engine.NewPlayer(8, 7), game, search.Limits{}), think(t, engine.NewPlayer(8, 7), game, search.Limits{})
	if first.Move != second.Move || first.Nodes != second.Nodes {
		t.Errorf("%+v, then %+v", first, second)
	}
}

func TestOpeningsVary(t *testing.T) {
	for _, level := range []engine.Level{1, 6, engine.TopLevel} {
		if played := choices(t, level, gameOf(t, board.Standard, "", ""), 12); len(played) < 3 {
			t.Errorf("level %d opens only with %v", level, played)
		}
	}
}

func TestFromLevelFourItRecapturesAndSavesItsQueen(t *testing.T) {
	if played := choices(t, 4, gameOf(t, board.Standard, "", "d4 d5 Bg5 Nf6 Bxf6"), 60); played["exf6"]+played["gxf6"] < 57 {
		t.Errorf("after Bxf6: %v", played)
	}
	saved := 0
	for san, times := range choices(t, 4, gameOf(t, board.Standard, "", "e4 d5 exd5 Qxd5 Nc3"), 60) {
		after := gameOf(t, board.Standard, "", "e4 d5 exd5 Qxd5 Nc3 "+san).Current()
		if after.Attackers(after.Pieces(board.Black, board.Queen).First(), board.White, after.Occupied()) == 0 {
			saved += times
		}
	}
	if saved < 57 {
		t.Errorf("the queen was saved %d times in 60", saved)
	}
}

func TestTheLowestLevelOftenMissesAThreatThatTheMiddleSees(t *testing.T) {
	game := gameOf(t, board.Standard, "", "e4 e5 Bc4 Nc6 Qh5")
	mated := func(level engine.Level) (times int) {
		for san, n := range choices(t, level, game, 30) {
			reply := think(t, small(), gameOf(t, board.Standard, "", "e4 e5 Bc4 Nc6 Qh5 "+san), search.Limits{Depth: 2})
			if reply.Lines[0].Score.MateIn == 1 {
				times += n
			}
		}
		return times
	}
	if low, middle := mated(1), mated(8); low < 5 || middle > 2 {
		t.Errorf("of 30 Scholar's mates, level 1 allows %d and level 8 %d", low, middle)
	}
}

func TestOnlyBeginnersForgetTheKings(t *testing.T) {
	attacked, mate := gameOf(t, board.KingCapture, "", "e4 d5 Bb5+"), gameOf(t, board.Standard, "", "f3 e5 g4")
	for level, forgets := range map[engine.Level]bool{1: true, 4: false} {
		played := choices(t, level, attacked, 30)
		blocked := played["c6"] + played["Nc6"] + played["Nd7"] + played["Bd7"] + played["Qd7"]
		if mated := choices(t, level, mate, 30)["Qh4#"]; blocked < 10 || mated < 10 || (blocked < 30) != forgets || (mated < 30) != forgets {
			t.Errorf("in 30 tries level %d shields its king %d times and mates %d times", level, blocked, mated)
		}
	}
}

func TestLevelFourMatesABareKing(t *testing.T) {
	for _, fen := range []string{"8/8/8/4k3/8/8/8/R3K3 w - -", "8/8/8/4k3/8/8/8/3QK3 w - -"} {
		for _, rules := range []board.Rules{board.Standard, board.KingCapture} {
			game, sides := gameOf(t, rules, fen, ""), [2]search.Engine{engine.NewPlayer(4, 1), small()}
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
