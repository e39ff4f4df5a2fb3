package nnue

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/internal/vector"
	"rookery/core/search"
)

// fromScratch evaluates without any earlier position.
func fromScratch(p *board.Position) search.Centipawns {
	var products [Width]uint8
	for half, side := range []board.Color{p.Turn(), p.Turn().Other()} {
		var sums accumulator
		var rows Changes
		rows.All(ViewFrom(side, p.King(side)), p)
		vector.UpdateRows(sums[:], sums[:], Embedded().Inputs[:], rows.Added(), nil)
		vector.MultiplyHalves(products[half*Width/2:], sums[:])
	}
	return Embedded().propagate(&products, Phase(p))
}

func TestUpdatesGiveWhatAFreshStartDoes(t *testing.T) {
	e, random := NewEvaluator(Embedded()), rand.New(rand.NewPCG(1, 2))
	for game := range 60 {
		line := []board.Position{board.Start(board.AllRules()[game%3])}
		// Like a search, it goes back and forth, passes, and leaves some positions out.
		for range 600 {
			parent := line[len(line)-1]
			next, moves := parent, parent.AppendMoves(nil)
			if len(line) == Plies || len(moves) == 0 || random.IntN(8) == 0 {
				line = line[:max(1, len(line)-1-random.IntN(5))]
				continue
			}
			if random.IntN(20) == 0 && !parent.KingAttacked(parent.Turn()) {
				next.PassUnchecked()
			} else {
				next.PlayUnchecked(moves[random.IntN(len(moves))])
			}
			if next.OfKind(board.King).Count() < 2 {
				continue
			}
			if line = append(line, next); random.IntN(4) == 0 {
				continue
			}
			if got, want := e.Evaluate(&next, &parent, len(line)-1), fromScratch(&next); got != want {
				t.Fatalf("%s: %d, but %d from scratch", next.FEN(), got, want)
			}
		}
	}
}

func TestAFullBoardIsEvaluated(t *testing.T) {
	p, err := board.ParseComposedFEN(board.KingCapture, "qqqqkqqq/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQKQQQ w")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := NewEvaluator(Embedded()).Evaluate(&p, &p, 0), fromScratch(&p); got != want {
		t.Errorf("%d, but %d from scratch", got, want)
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
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		p := board.Start(board.Standard)
		for ply := 0; ply < 300 && p.HasMoves(); ply++ {
			value := fromScratch(&p)
			if colours, wings := fromScratch(mirrored(t, &p, true)), fromScratch(mirrored(t, &p, false)); value != colours || value != wings {
				t.Fatalf("%s: %d, but %d with the colours swapped and %d with the wings", p.FEN(), value, colours, wings)
			}
			moves := p.AppendMoves(nil)
			p.PlayUnchecked(moves[random.IntN(len(moves))])
		}
	}
}

func TestWhatAPlayerWouldPrefer(t *testing.T) {
	for name, fens := range map[string][2]string{
		"a knight more":            {"r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"},
		"a passed pawn further on": {"6k1/5ppp/1P6/8/8/8/5PPP/6K1", "6k1/5ppp/8/8/8/1P6/5PPP/6K1"},
		"a sheltered king":         {"r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1", "r2q1rk1/ppp2ppp/8/8/5PPP/8/PPP5/R2Q1RK1"},
		"one more rook in a rout":  {"4k2r/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"},
		"bishops of one colour":    {"2b1k3/5p2/8/8/1P6/8/P4P2/4KB2", "2b1k3/5p2/8/8/1P6/8/P4P2/2B1K3"},
	} {
		better, worse := chesstest.Position(t, board.Standard, fens[0]+" w"), chesstest.Position(t, board.Standard, fens[1]+" w")
		if a, b := fromScratch(&better), fromScratch(&worse); a <= b {
			t.Errorf("%s: %d against %d", name, a, b)
		}
	}
}

func TestTheFileIsSmallAndReadsBackWhole(t *testing.T) {
	if file, err := Embedded().Encode(); err != nil || !bytes.Equal(file, embedded) || len(file) > 4_000_000 {
		t.Errorf("%d bytes from %d (%v)", len(file), len(embedded), err)
	}
	if _, err := Decode(embedded[1:]); err == nil {
		t.Error("a short file is accepted")
	}
}

func BenchmarkEvaluate(b *testing.B) {
	parent := *chesstest.Game(b, board.Standard, "", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6").Current()
	var children []board.Position
	for _, m := range parent.AppendMoves(nil) {
		children = append(children, parent)
		children[len(children)-1].PlayUnchecked(m)
	}
	e := NewEvaluator(Embedded())
	for i := 0; b.Loop(); i++ {
		e.Evaluate(&children[i%len(children)], &parent, 1)
	}
}

func BenchmarkDecode(b *testing.B) {
	for b.Loop() {
		if _, err := Decode(embedded); err != nil {
			b.Fatal(err)
		}
	}
}
