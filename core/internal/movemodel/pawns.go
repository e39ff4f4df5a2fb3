package movemodel

import "rookery/core/board"

type pawnStructure struct{ doubled, isolated, passed int }

func pawnCounts(p *board.Position, side board.Color) (counts pawnStructure) {
	pawns := p.Pieces(side, board.Pawn)
	for square := range pawns.All() {
		counts.doubled += oneIf(pawns&square.File().Squares() != square.Bit())
		counts.isolated += oneIf(pawns&square.File().Neighbours() == 0)
		counts.passed += oneIf(p.WouldBePassed(side, square))
	}
	return counts
}
