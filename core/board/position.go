package board

// Position is a valid state of the board under one rule set. It comes from
// Start, a FEN or a Setup, and after that only from playing moves.
// The zero Position is an empty board on which no move is legal.
type Position struct {
	byKind    [8]Bitboard
	byColor   [2]Bitboard
	castling  Bitboard // the rooks that may still castle
	hash      Hash
	placement Placement
	halfMoves uint32
	fullMove  uint32
	enPassant Square // set only while the capture is legal
	turn      Color
	rules     Rules
}

// Rules returns the rule set that the position is played under.
func (p *Position) Rules() Rules { return p.rules }

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn }

// Hash returns the position's identity for repetition.
func (p *Position) Hash() Hash { return p.hash }

// HalfMoves counts the plies since the last capture or pawn move.
func (p *Position) HalfMoves() int { return int(p.halfMoves) }

// FullMove returns the number of the move about to be played, from 1.
func (p *Position) FullMove() int { return int(p.fullMove) }

// Placement returns a copy of what stands on each square.
func (p *Position) Placement() Placement { return p.placement }

// PieceAt returns the piece on s, or NoPiece.
func (p *Position) PieceAt(s Square) Piece {
	if s >= NoSquare {
		return NoPiece
	}
	return p.placement[s]
}

// Pieces returns the squares of one side's pieces of a kind.
func (p *Position) Pieces(c Color, k Kind) Bitboard { return p.byColor[c&1] & p.byKind[k&7] }

// OfKind returns the squares of both sides' pieces of a kind.
func (p *Position) OfKind(k Kind) Bitboard { return p.byKind[k&7] }

// MinorsAndMajors returns the squares of both sides' pieces other than kings and pawns.
func (p *Position) MinorsAndMajors() Bitboard {
	return p.Occupied() &^ (p.byKind[Pawn] | p.byKind[King])
}

// Side returns the squares of all of one side's pieces.
func (p *Position) Side(c Color) Bitboard { return p.byColor[c&1] }

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() Bitboard { return p.byColor[White] | p.byColor[Black] }

// Differences returns the squares on which another position has something else.
func (p *Position) Differences(q *Position) Bitboard {
	a, b := &p.byKind, &q.byKind
	return (a[Pawn] ^ b[Pawn]) | (a[Knight] ^ b[Knight]) | (a[Bishop] ^ b[Bishop]) | (a[Rook] ^ b[Rook]) |
		(a[Queen] ^ b[Queen]) | (a[King] ^ b[King]) | (p.byColor[White] ^ q.byColor[White])
}

// King returns the square of a side's king, or NoSquare once it is captured.
func (p *Position) King(c Color) Square { return p.Pieces(c, King).First() }

// kingIsMissing is true once a king has been captured, and of the zero Position.
func (p *Position) kingIsMissing() bool { return !p.byKind[King].several() }

// KingAttacked reports whether a side's king stands attacked. Under King
// capture that can be true of both sides at once.
func (p *Position) KingAttacked(c Color) bool {
	king := p.King(c)
	return king != NoSquare && p.Attackers(king, c.Other(), p.Occupied()) != 0
}

// toggle adds or removes a piece. It is the one path that changes the sets and
// the hash, so the two cannot drift apart.
func (p *Position) toggle(piece Piece, s Square) {
	bit := Bitboard(1) << (s & 63)
	p.byKind[piece&7] ^= bit
	p.byColor[piece>>3&1] ^= bit
	p.placement[s&63] ^= piece
	p.hash ^= pieceKeys[piece&15][s&63]
}

func (p *Position) toggleCastling(rooks Bitboard) {
	p.castling ^= rooks
	for ; rooks != 0; rooks &= rooks - 1 {
		p.hash ^= castlingKeys[rooks.First()&63]
	}
}

// offerEnPassant records the square that a pawn has just passed, if the side
// to move can legally capture there.
func (p *Position) offerEnPassant(passed Square) {
	if p.rules != KingCapture && p.enPassantCapturers(passed) != 0 {
		p.enPassant = passed
		p.hash ^= enPassantKeys[passed.File()]
	}
}
