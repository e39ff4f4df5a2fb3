package board_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"rookery/core/board"
)

const (
	startFEN      = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	kiwipeteFEN   = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	promotionsFEN = "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"
	castlingFEN   = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
)

// position reads a FEN and plays moves, given in coordinates, from it.
func position(tb testing.TB, rules board.Rules, fen string, moves ...string) *board.Position {
	tb.Helper()
	p, err := board.ParseFEN(rules, fen)
	if err != nil {
		tb.Fatalf("%v %q: %v", rules, fen, err)
	}
	for text := range strings.FieldsSeq(strings.Join(moves, " ")) {
		p, err = p.Play(request(tb, text))
		if err != nil {
			tb.Fatalf("%s in %q: %v", text, p.FEN(), err)
		}
	}
	return &p
}

func request(tb testing.TB, text string) board.Request {
	tb.Helper()
	r, err := board.ParseRequest(text)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func legalMove(tb testing.TB, p *board.Position, text string) board.Move {
	tb.Helper()
	m, err := p.ParseUCI(text)
	if err != nil {
		tb.Fatalf("%s in %q: %v", text, p.FEN(), err)
	}
	return m
}

func square(name string) board.Square {
	return board.At(board.File(name[0]-'a'), board.Rank(name[1]-'1'))
}

func squares(names string) board.Bitboard {
	var set board.Bitboard
	for name := range strings.FieldsSeq(names) {
		set |= square(name).Bit()
	}
	return set
}

func placed(c board.Color, k board.Kind, name string) board.Placed {
	return board.Placed{Piece: board.NewPiece(c, k), Square: square(name)}
}

func sortedUCI(p *board.Position) []string {
	var texts []string
	for _, m := range p.AppendMoves(nil) {
		texts = append(texts, p.UCI(m))
	}
	slices.Sort(texts)
	return texts
}

func assertFEN(t *testing.T, p *board.Position, want string) {
	t.Helper()
	if got := p.FEN(); got != want {
		t.Errorf("FEN = %q, want %q", got, want)
	}
}

// assertError compares the error's type and every field.
func assertError(t *testing.T, got, want error) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("error = %#v, want %#v", got, want)
	}
}

func assertRefused(t *testing.T, p *board.Position, move string, want error) {
	t.Helper()
	before := *p
	after, err := p.Play(request(t, move))
	assertError(t, err, want)
	if after != before || *p != before {
		t.Errorf("%s changed %q to %q", move, before.FEN(), after.FEN())
	}
	if slices.Contains(sortedUCI(p), move) {
		t.Errorf("%s is among the legal moves", move)
	}
}
