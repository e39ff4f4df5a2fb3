package eval

import (
	"math/rand/v2"
	"testing"

	"rookery/core/board"
)

func TestThereIsAFittedWeightForEachTerm(t *testing.T) {
	if len(fitted) != int(TermCount) || TermCount > termCapacity {
		t.Errorf("%d weights for %d terms: run the tuner", len(fitted), TermCount)
	}
}

// mirrored returns the position with the colours swapped, or else with the wings.
func mirrored(t *testing.T, p *board.Position, colours bool) *board.Position {
	t.Helper()
	setup := board.Setup{Rules: p.Rules(), Turn: p.Turn(), EnPassant: board.NoSquare, FullMove: 1}
	for s := range p.Occupied().All() {
		if piece := p.PieceAt(s); colours {
			setup.Placement[s^56], setup.Turn = board.NewPiece(piece.Color().Other(), piece.Kind()), p.Turn().Other()
		} else {
			setup.Placement[s^7] = piece
		}
	}
	result, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	return &result
}

func TestNeitherColourNorWingIsFavoured(t *testing.T) {
	e, random := new(Classical), rand.New(rand.NewPCG(1, 2))
	for range 30 {
		p := board.Start(board.Standard)
		for ply := 0; ply < 300 && p.HasMoves(); ply++ {
			value := e.Evaluate(&p)
			if colours, wings := e.Evaluate(mirrored(t, &p, true)), e.Evaluate(mirrored(t, &p, false)); value != colours || value != wings {
				t.Fatalf("%s: %d, but %d with the colours swapped and %d with the wings", p.FEN(), value, colours, wings)
			}
			moves := p.AppendMoves(nil)
			p.PlayUnchecked(moves[random.IntN(len(moves))])
		}
	}
}

func TestWhatAPlayerWouldPrefer(t *testing.T) {
	for name, fens := range map[string][2]string{
		"a knight more":             {"r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"},
		"a passed pawn further on":  {"6k1/5ppp/1P6/8/8/8/5PPP/6K1", "6k1/5ppp/8/8/8/1P6/5PPP/6K1"},
		"a sheltered king":          {"r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1", "r2q1rk1/ppp2ppp/8/8/5PPP/8/PPP5/R2Q1RK1"},
		"the bare king at the edge": {"4k3/8/4K3/8/8/8/8/R7", "8/8/8/4k3/8/4K3/8/R7"},
		"the bishop's own corner":   {"k7/8/2K5/8/8/8/4B3/4N3", "7k/8/5K2/8/8/8/4B3/4N3"},
	} {
		var values [2]Value
		for i, fen := range fens {
			p, err := board.ParseFEN(board.Standard, fen+" w - -")
			if err != nil {
				t.Fatal(err)
			}
			values[i] = new(Classical).Evaluate(&p)
		}
		if values[0] <= values[1] {
			t.Errorf("%s: %d against %d", name, values[0], values[1])
		}
	}
}
