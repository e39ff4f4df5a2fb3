package tactics

import "rookery/core/board"

// mated returns the mated king and the pieces that check it. There are none if the combination is no mate.
func (c Combination) mated() (king board.Square, checkers board.Bitboard) {
	end := c.Line.End()
	if king = end.King(c.side.Other()); !c.Mates() || king == board.NoSquare {
		return king, 0
	}
	return king, end.Attackers(king, c.side, end.Occupied())
}

// smotheredMate is found where a knight mates a king that has only its own pieces around it.
func (c Combination) smotheredMate(int) (Motif, bool) {
	end := c.Line.End()
	king, checkers := c.mated()
	knight := checkers & end.OfKind(board.Knight)
	if knight == 0 || board.KingAttacks(king)&^end.Side(c.side.Other()) != 0 {
		return Motif{}, false
	}
	return motifOf(SmotheredMate, end, knight.First(), king), true
}

// backRankMate is found where a king is mated along its first rank, with its own pieces in front of it.
func (c Combination) backRankMate(int) (Motif, bool) {
	end := c.Line.End()
	king, checkers := c.mated()
	rank := king.Rank().Squares()
	if checkers&rank == 0 || RelativeRank(c.side.Other(), king) != 0 || board.KingAttacks(king)&^rank&^end.Side(c.side.Other()) != 0 {
		return Motif{}, false
	}
	return motifOf(BackRankMate, end, (checkers & rank).First(), king), true
}

// pureBackRankMate is one that needs no attack on the pieces in front of the king, so that nothing else is more to the point.
func (c Combination) pureBackRankMate(at int) (Motif, bool) {
	motif, found := c.backRankMate(at)
	if !found {
		return motif, false
	}
	end, king := c.Line.End(), motif.Targets[0].Square
	for front := range (board.KingAttacks(king) &^ king.Rank().Squares()).All() {
		found = found && end.Attackers(front, c.side, end.Occupied()) == 0
	}
	return motif, found
}

// mateInOne returns a move that mates. Under King capture that is a check which the king cannot escape.
func mateInOne(p *board.Position) (board.Move, bool) {
	var buffer [board.MoveCapacity]board.Move
	for _, move := range appendSafeMoves(buffer[:0], p) {
		if after := p.AfterUnchecked(move); !isKingTaken(&after) && inCheck(&after) && len(appendSafeMoves(nil, &after)) == 0 {
			return move, true
		}
	}
	return board.NoMove, false
}

// MateThreat returns the move that would mate if a step went unanswered.
func (s Step) MateThreat() (board.Move, bool) {
	passed, canPass := NullMove(s.After)
	if !canPass {
		return board.NoMove, false
	}
	return mateInOne(&passed)
}
