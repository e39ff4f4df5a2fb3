package board

// Resolve turns a request into the legal move that it means, or says why there
// is none. A missing promotion piece is reported last, so that error means
// that the move is otherwise legal.
func (p *Position) Resolve(r Request) (Move, error) {
	for _, s := range [...]Square{r.From, r.To} {
		if s >= NoSquare {
			return NoMove, &SquareError{Text: s.String(), BadRank: true}
		}
	}
	piece := p.placement[r.From]
	switch {
	case p.kingIsMissing():
		return NoMove, &GameOverError{}
	case piece == NoPiece:
		return NoMove, &NoPieceError{Square: r.From}
	case piece.Color() != p.turn:
		return NoMove, &WrongSideError{Placed: Placed{piece, r.From}}
	case r.From == r.To:
		return NoMove, &SameSquareError{Square: r.From}
	}
	move, err := p.resolveSquares(piece, r.From, r.To)
	if err != nil {
		return NoMove, err
	}
	promotes := piece.Kind() == Pawn && backRanks.Has(r.To)
	switch {
	case promotes && !r.Promotion.isPromotion():
		return NoMove, &PromotionMissingError{From: r.From, To: r.To}
	case !promotes && r.Promotion != NoKind:
		return NoMove, &NoPromotionError{}
	}
	return move.promoting(r.Promotion), nil
}

func (p *Position) resolveSquares(piece Piece, from, to Square) (Move, error) {
	if kingside, asked := p.castlingWing(from, to); asked && piece.Kind() == King {
		if p.Pieces(p.turn, Rook).Has(to) && p.rules == Chess960 {
			return p.resolveCastling(to.Bit())
		}
		return p.resolveCastling(wing(from, kingside))
	}
	if p.Side(p.turn).Has(to) {
		return NoMove, &OwnPieceError{Placed: Placed{p.placement[to], to}}
	}
	move := plainMove(from, to)
	var err error
	if piece.Kind() == Pawn {
		move, err = p.resolvePawn(from, to)
	} else {
		err = p.checkPath(piece, from, to)
	}
	if err != nil {
		return NoMove, err
	}
	return move, p.checkKingSafety(move)
}

func (p *Position) checkPath(piece Piece, from, to Square) error {
	if !piece.Attacks(from, 0).Has(to) {
		return &MovementError{Kind: piece.Kind(), Rules: p.rules}
	}
	if blocker := p.firstPieceOn(Between(from, to), from < to); blocker != NoSquare {
		return &PathBlockedError{Blocker: Placed{p.placement[blocker], blocker}}
	}
	return nil
}

// firstPieceOn returns the occupied square met first when walking a path.
func (p *Position) firstPieceOn(path Bitboard, upwards bool) Square {
	pieces := path & p.Occupied()
	if upwards || pieces == 0 {
		return pieces.First()
	}
	return pieces.last()
}

func (p *Position) resolvePawn(from, to Square) (Move, error) {
	us, move := p.turn, plainMove(from, to)
	next := us.ahead(from)
	switch {
	case to == next, from.Rank() == us.rank(1) && to == us.ahead(next):
		if blocker := p.firstPieceOn(next.Bit()|to.Bit(), from < to); blocker != NoSquare {
			return NoMove, &PawnBlockedError{Blocker: Placed{p.placement[blocker], blocker}}
		}
		return move, nil
	case !pawnAttacks[us][from].Has(to):
		return NoMove, &MovementError{Kind: Pawn, Rules: p.rules}
	case p.placement[to] != NoPiece:
		return move, nil
	}
	// A pinned pawn's en passant square is not recorded, but the pin is the
	// more useful thing to say, and it is true either way.
	passing := from.Rank() == us.rank(4) && p.Pieces(us.Other(), Pawn).Has(us.Other().ahead(to))
	switch {
	case passing && p.rules == KingCapture:
		return NoMove, &StandardOnlyError{}
	case to == p.enPassant, passing && !p.enPassantCapturers(to).Has(from):
		return move | enPassantMark, nil
	}
	return NoMove, &NothingToCaptureError{Square: to}
}

func (p *Position) checkKingSafety(m Move) error {
	if p.rules == KingCapture {
		return nil
	}
	after := p.AfterUnchecked(m)
	attacker := after.Attackers(after.King(p.turn), after.turn, after.Occupied()).First()
	if attacker == NoSquare {
		return nil
	}
	return &KingAttackedError{Attacker: Placed{after.placement[attacker], attacker}}
}
