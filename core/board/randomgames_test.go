package board_test

import (
	"iter"
	"math/rand/v2"
	"testing"

	"rookery/core/board"
)

const longestRandomGame = 150

// randomPositions yields every position of some seeded random games. Most begin
// where castling, en passant and promotion are near, as they seldom are by chance.
func randomPositions(t *testing.T, rules board.Rules, games int) iter.Seq[*board.Position] {
	t.Helper()
	return func(yield func(*board.Position) bool) {
		for game := range games {
			random := rand.New(rand.NewPCG(uint64(game), uint64(rules)))
			p := randomOpening(t, rules, game, random)
			for range longestRandomGame {
				if shown := p; !yield(&shown) {
					return
				}
				moves := p.AppendMoves(nil)
				if len(moves) == 0 {
					break
				}
				p.PlayUnchecked(moves[random.IntN(len(moves))])
			}
		}
	}
}

func randomOpening(t *testing.T, rules board.Rules, game int, random *rand.Rand) board.Position {
	t.Helper()
	if rules != board.Chess960 {
		fens := []string{startFEN, kiwipeteFEN, promotionsFEN, "r3k2r/p1p1p1p1/8/1P1P1P2/1p1p1p2/8/P1P1P1P1/R3K2R w KQkq"}
		return *position(t, rules, fens[game%len(fens)])
	}
	start, err := board.Start960(board.Arrangement(random.IntN(960)))
	if err != nil {
		t.Fatal(err)
	}
	setup := start.Setup()
	for s, piece := range setup.Placement {
		if kind := piece.Kind(); game%2 == 1 && kind != board.King && kind != board.Rook && kind != board.Pawn {
			setup.Placement[s] = board.NoPiece
		}
	}
	return *position(t, rules, setup.FEN())
}
