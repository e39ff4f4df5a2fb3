package board_test

import (
	"slices"
	"testing"

	"rookery/core/board"
)

// mailbox is King capture written as the rules read, one pair of squares at a
// time. It shares no logic with the generator.
type mailbox struct {
	pieces board.Placement
	turn   board.Color
}

func sign(n int) int { return max(-1, min(1, n)) }

func (b *mailbox) clearBetween(from, to int) bool {
	step := sign(to/8-from/8)*8 + sign(to%8-from%8)
	for s := from + step; s != to; s += step {
		if b.pieces[s] != board.NoPiece {
			return false
		}
	}
	return true
}

func (b *mailbox) canGo(from, to int) bool {
	piece, target := b.pieces[from], b.pieces[to]
	if piece == board.NoPiece || target != board.NoPiece && target.Color() == piece.Color() {
		return false
	}
	files, ranks := max(to%8-from%8, from%8-to%8), max(to/8-from/8, from/8-to/8)
	straight, diagonal := files == 0 || ranks == 0, files == ranks
	switch piece.Kind() {
	case board.King:
		return files <= 1 && ranks <= 1
	case board.Knight:
		return files*ranks == 2
	case board.Rook:
		return straight && b.clearBetween(from, to)
	case board.Bishop:
		return diagonal && b.clearBetween(from, to)
	case board.Queen:
		return (straight || diagonal) && b.clearBetween(from, to)
	default:
		return b.pawnCanGo(from, to, files)
	}
}

func (b *mailbox) pawnCanGo(from, to, files int) bool {
	advance, atHome := to/8-from/8, from/8 == 1
	if b.pieces[from].Color() == board.Black {
		advance, atHome = -advance, from/8 == 6
	}
	if b.pieces[to] != board.NoPiece {
		return files == 1 && advance == 1
	}
	return files == 0 && (advance == 1 || advance == 2 && atHome && b.clearBetween(from, to))
}

func (b *mailbox) moves() []string {
	if b.king(b.turn) < 0 {
		return nil
	}
	var moves []string
	for from, piece := range b.pieces {
		for to := range b.pieces {
			if piece.Color() != b.turn || !b.canGo(from, to) {
				continue
			}
			move := board.Square(from).String() + board.Square(to).String()
			if piece.Kind() == board.Pawn && (to/8 == 0 || to/8 == 7) {
				moves = append(moves, move+"q", move+"r", move+"b", move+"n")
			} else {
				moves = append(moves, move)
			}
		}
	}
	slices.Sort(moves)
	return moves
}

func (b *mailbox) king(c board.Color) int {
	return slices.Index(b.pieces[:], board.NewPiece(c, board.King))
}

func (b *mailbox) kingAttacked(c board.Color) bool {
	king := b.king(c)
	for from := range b.pieces {
		if king >= 0 && b.canGo(from, king) {
			return true
		}
	}
	return false
}

func (b *mailbox) after(r board.Request) mailbox {
	next := mailbox{pieces: b.pieces, turn: b.turn.Other()}
	next.pieces[r.To], next.pieces[r.From] = b.pieces[r.From], board.NoPiece
	if r.Promotion != board.NoKind {
		next.pieces[r.To] = board.NewPiece(b.turn, r.Promotion)
	}
	return next
}

func TestKingCaptureAgreesWithTheMailboxReference(t *testing.T) {
	for p := range randomPositions(t, board.KingCapture, 120) {
		reference := mailbox{pieces: p.Placement(), turn: p.Turn()}
		if got, want := sortedUCI(p), reference.moves(); !slices.Equal(got, want) {
			t.Fatalf("%q: moves = %v, want %v", p.FEN(), got, want)
		}
		for _, c := range []board.Color{board.White, board.Black} {
			if got := p.KingAttacked(c); got != reference.kingAttacked(c) {
				t.Fatalf("%q: %v king attacked = %v", p.FEN(), c, got)
			}
		}
		for _, m := range p.AppendMoves(nil) {
			next := *p
			next.PlayUnchecked(m)
			if (mailbox{pieces: next.Placement(), turn: next.Turn()}) != reference.after(m.Request()) {
				t.Fatalf("%q: %v leads to %q", p.FEN(), m.Request(), next.FEN())
			}
		}
	}
}
