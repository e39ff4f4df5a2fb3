package movemodel

import "rookery/core/board"

// ahead returns the squares on the ranks in front of a square, for a side.
func ahead(s board.Square, side board.Color) board.Bitboard {
	if side == board.White {
		return ^board.Bitboard(0) << (8 * (s.Rank() + 1))
	}
	return 1<<(8*s.Rank()) - 1
}

func neighbourFiles(s board.Square) board.Bitboard {
	const aFile, hFile board.Bitboard = 0x0101010101010101, 0x8080808080808080
	file := s.File().Squares()
	return file&^aFile>>1 | file&^hFile<<1
}

// isPassed reports whether no pawn could stop a side's pawn on a square.
func isPassed(p *board.Position, s board.Square, side board.Color) bool {
	return p.Pieces(side.Other(), board.Pawn)&ahead(s, side)&(neighbourFiles(s)|s.File().Squares()) == 0
}

type pawnStructure struct{ doubled, isolated, passed int }

func pawnCounts(p *board.Position, side board.Color) (counts pawnStructure) {
	pawns := p.Pieces(side, board.Pawn)
	for square := range pawns.All() {
		counts.doubled += oneIf(pawns&square.File().Squares() != square.Bit())
		counts.isolated += oneIf(pawns&neighbourFiles(square) == 0)
		counts.passed += oneIf(isPassed(p, square, side))
	}
	return counts
}
