package board

import "slices"

// A search seldom needs all of a position's moves, so they also come in parts.

// AppendTacticalMoves appends the legal captures and promotions.
func (p *Position) AppendTacticalMoves(list []Move) []Move {
	list = p.appendMoves(list, everySquare, p.Side(p.turn.Other()))
	if pawns, targets := p.tacticalPawnSteps(); pawns != 0 {
		list = p.appendMoves(list, pawns, targets)
	}
	return list
}

// AppendQuietMoves appends the legal moves that neither capture nor promote.
func (p *Position) AppendQuietMoves(list []Move) []Move {
	before := len(list)
	list = p.appendMoves(list, everySquare, ^p.Side(p.turn.Other()))
	if pawns, _ := p.tacticalPawnSteps(); pawns != 0 {
		list = list[:before+len(slices.DeleteFunc(list[before:], p.IsTactical))]
	}
	return list
}

// tacticalPawnSteps returns the pawns that might promote or capture en
// passant, and the empty squares where they would.
func (p *Position) tacticalPawnSteps() (pawns, targets Bitboard) {
	pawns = p.Pieces(p.turn, Pawn)
	if p.enPassant == NoSquare {
		pawns &= p.turn.rank(6).Squares()
	}
	return pawns, backRanks&^p.Occupied() | p.enPassant.Bit()
}

// IsTactical reports whether a legal move captures or promotes.
func (p *Position) IsTactical(m Move) bool {
	if m&markBits != 0 {
		return !m.IsCastling()
	}
	return p.placement[m.To()] != NoPiece
}

// Allows reports whether a move, perhaps from another position, is legal in this one.
func (p *Position) Allows(m Move) bool {
	var room [8]Move
	return slices.Contains(p.appendMoves(room[:0], m.From().Bit(), m.To().Bit()), m)
}
