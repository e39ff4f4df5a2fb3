package strategy

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
)

func material(p *board.Position, side board.Color) weight {
	return weight(tactics.Lead(p, side)) * pawnWeight
}

const pawnWeight weight = 100

func valueOf(piece board.Placed) weight {
	return weight(tactics.PieceValue(piece.Piece.Kind())) * pawnWeight
}

func valueAt(p *board.Position, square board.Square) tactics.Material {
	return tactics.PieceValue(p.PieceAt(square).Kind())
}

func kindOf(step tactics.Step) board.Kind { return step.Piece().Piece.Kind() }

func captures(step tactics.Step) bool { return step.Victim().Piece != board.NoPiece }

func pieces(p *board.Position, side board.Color) board.Bitboard {
	return p.Side(side) & p.MinorsAndMajors()
}

func isEnding(p *board.Position) bool {
	const mostPieces = 5
	return p.MinorsAndMajors().Count() <= mostPieces && p.OfKind(board.Queen) == 0
}

func isSafe(step tactics.Step) bool { return tactics.SEE(step.Before, step.Move) >= 0 }
