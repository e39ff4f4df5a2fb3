package boardview

import "rookery/core/board"

// motion is how the pieces get from one placement to the next. Working from
// the difference covers castling, undo and jumps through a game alike.
type motion struct {
	origins map[board.Square]point // by the square that a piece lands on
	fading  []board.Placed
}

func motionBetween(before, after *board.Placement, bottom orientation) motion {
	m := motion{origins: map[board.Square]point{}}
	var left, arrived board.Bitboard
	for s := range board.NoSquare {
		if before[s] != after[s] && before[s] != board.NoPiece {
			left |= s.Bit()
		}
		if before[s] != after[s] && after[s] != board.NoPiece {
			arrived |= s.Bit()
		}
	}
	for to := range arrived.All() {
		gap := func(from board.Square) float32 { return bottom.corner(from).distance(bottom.corner(to)) }
		nearest := board.NoSquare
		for from := range left.All() {
			if samePiece(before[from], after[to], gap(from)) && (nearest == board.NoSquare || gap(from) < gap(nearest)) {
				nearest = from
			}
		}
		if nearest != board.NoSquare {
			m.origins[to] = bottom.corner(nearest)
			left &^= nearest.Bit()
		}
	}
	for s := range left.All() {
		m.fading = append(m.fading, board.Placed{Piece: before[s], Square: s})
	}
	return m
}

// samePiece also matches a pawn with what it became one step away.
func samePiece(a, b board.Piece, gap float32) bool {
	promoted := a.Color() == b.Color() && (a.Kind() == board.Pawn || b.Kind() == board.Pawn) && gap < 1.5
	return a == b || promoted
}
