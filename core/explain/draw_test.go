package explain

import (
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
)

func TestRepetitionsAreCountedFromTheWholeGame(t *testing.T) {
	const (
		queenUp  = "6k1/5pp1/7p/8/8/8/5PPP/3Q2K1 w - - 0 1"
		twice    = "Qd8 Kh7 Qd1 Kg8 Qd8 Kh7"
		winPawns = "3000 Qe7 Kg6 g4 h5 gxh5+ Kxh5 Qxf7+ Kg4 h3+ Kg5 Qxg7+ Kf5"
		nothing  = nothingConcrete
	)
	for name, c := range map[string]struct {
		rules                       board.Rules
		history, played, best, want string
	}{
		"allowed":                  {board.Standard, twice, "0 Qd1 Kg8", winPawns, "allows-draw: Qd1 Kg8 | repetition"},
		"not in the engine's line": {board.Standard, twice, "1 Qd1 g6", winPawns, "allows-draw: Qd1 Kg8 | repetition"},
		"made":                     {board.Standard, "Qd2 Kh8 Qd1 Kg8 Qd2 Kh8 Qd3 Kg8", "0 Qd2", "3000 Qd8+ Kh7", "allows-draw: Qd2 | repetition"},
		"missed":                   {board.Standard, twice + " Qd1", "-3000 g6 Qd7", "0 Kg8", "misses-draw: Kg8 | repetition"},
		"only the second time":     {board.Standard, "Qd8 Kh7", "0 Qd1 Kg8", winPawns, nothing},
		"no draw by these rules":   {board.KingCapture, twice, "0 Qd1 Kg8", winPawns, nothing},
	} {
		game := chesstest.Game(t, c.rules, queenUp, c.history)
		if got := claim(*game.Current(), explainedAfter(t, game, c.played, c.best)); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, c.want)
		}
	}
}

func TestNothingIsClaimedThatTheLineDoesNotShow(t *testing.T) {
	const (
		twelve   = "d4 Nf6 c4 e6 Nc3 Bb4 Nf3 O-O Bg5 c5 e3 h6 Bh4 g5 Nxg5 hxg5 Bxg5 Nc6 h4 cxd4 exd4 Be7 Rh3 Nh7"
		nineteen = twelve + " Rg3 Kh8 Qh5 Rg8 Bd3 f5 Bxe7 Qxe7 O-O-O Nb4 Bb1 d6 a3 Na6"
		repeats  = "Rxg3 fxg3 Bd7 g4 Nc5 dxe6 Nb3+ Kc2 Na1+ Kc1 Nb3+"
	)
	for name, c := range map[string]struct {
		history, played, best string
		want                  string
	}{
		"a bishop that is paid for": {twelve, "-74 Rg3 Nxg5 hxg5 Kg7 d5 Bd6 Rh3 exd5 cxd5 Qxg5 Qd3 Re8+ Be2", "163 Qh5 f5 Rg3 Kh8",
			"leaves-outnumbered: Rg3 Nxg5 hxg5 Kg7 d5 Bd6 Rh3 exd5 cxd5 Qxg5 | Nh7 Bg5 | P"},
		"avoidable checks allowed": {nineteen, "0 d5 " + repeats, "102 Rxg8+ Kxg8 g4 Qf7", nothingConcrete},
		"avoidable checks missed":  {nineteen + " d5", "-122 e5 Rxg8+ Kxg8", "0 " + repeats, nothingConcrete},
	} {
		before := chesstest.Game(t, board.Standard, "", c.history).Current()
		if got := explained(t, before, c.played, c.best); claim(*before, got) != c.want {
			t.Errorf("%s: %s", name, claim(*before, got))
		}
	}
}

func TestAPawnThatIsGivenBackLaterIsNotWon(t *testing.T) {
	const takes = "100 Rxa6 Kg7 Kf1 Kg8 Ke1 Kf8 Kd1 Kg8 Kc1 "
	before := positionOf(t, board.Standard, "6kr/8/p7/8/8/8/7P/R5K1 w")
	for end, want := range map[string]string{"Kf7 Ra2": "misses-free-piece: Rxa6 | Ra1 Pa6", "Rxh2 Kb1": nothingConcrete} {
		if got := explained(t, before, "0 Rb1 Kf8", takes+end); claim(*before, got) != want {
			t.Errorf("%s: %s", end, claim(*before, got))
		}
	}
}

func TestChecksThatCanBeEscapedAreNoPerpetual(t *testing.T) {
	// The king need not go back to g8, and can walk up to the rook.
	before := positionOf(t, board.Standard, "6k1/8/8/8/8/8/qr6/3R3K b")
	if got := explained(t, before, "0 Rc2 Rd8+ Kh7 Rd7+ Kg8 Rd8+", "900 Rb1"); got.Kind == AllowsPerpetual {
		t.Error(claim(*before, got))
	}
}
