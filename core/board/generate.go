package board

// MoveCapacity is room enough that AppendMoves does not allocate, but in a composed position.
const MoveCapacity = 256

// AppendMoves appends every legal move to list. Their order is not promised.
func (p *Position) AppendMoves(list []Move) []Move {
	return p.appendMoves(list, everySquare, everySquare)
}

// HasMoves reports whether the side to move has any legal move.
func (p *Position) HasMoves() bool {
	var room [MoveCapacity]Move
	// The king alone nearly always answers the question.
	return len(p.appendMoves(room[:0], p.byKind[King], everySquare)) > 0 || len(p.AppendMoves(room[:0])) > 0
}

// IsMate reports whether the side to move has its king attacked, and no legal move.
func (p *Position) IsMate() bool { return p.KingAttacked(p.turn) && !p.HasMoves() }

// CaptureOfKing returns a move that takes the other king, which only King capture allows.
func (p *Position) CaptureOfKing() (Move, bool) {
	for _, m := range p.AppendTacticalMoves(nil) {
		if p.Captured(m).Kind() == King {
			return m, true
		}
	}
	return NoMove, false
}

// Targets returns the squares that the piece on from can be moved to. Castling
// adds the rook's square and, in Standard, the square two steps away.
func (p *Position) Targets(from Square) Bitboard {
	var room [32]Move
	var targets Bitboard
	for _, m := range p.appendMoves(room[:0], from.Bit(), everySquare) {
		targets |= m.To().Bit()
		if p.rules == Standard {
			targets |= m.Landing().Bit()
		}
	}
	return targets
}

// appendMoves appends the legal moves that start in origins and end in targets.
func (p *Position) appendMoves(list []Move, origins, targets Bitboard) []Move {
	if p.kingIsMissing() {
		return list
	}
	ours, king := p.Side(p.turn), p.King(p.turn)
	origins &= ours
	open := targets &^ ours

	if p.rules == KingCapture {
		if origins.Has(king) {
			list = appendTargets(list, king, reaches[king&63].king&open)
		}
		return p.appendNonKingMoves(list, origins, open)
	}

	checkers, pinners, pinned := p.threatsTo(king)
	if origins.Has(king) {
		list = p.appendKingSteps(list, king, open)
		if checkers == 0 {
			list = p.appendCastling(list, king, targets)
		}
	}
	if checkers.several() {
		return list
	}
	if checkers != 0 {
		open &= checkers | Between(king, checkers.First())
	}
	list = p.appendNonKingMoves(list, origins&^pinned, open)
	for ; pinners != 0; pinners &= pinners - 1 {
		line := Between(king, pinners.First()) | pinners&-pinners
		list = p.appendNonKingMoves(list, origins&line, open&line)
	}
	if targets.Has(p.enPassant) {
		for from := p.enPassantCapturers(p.enPassant) & origins; from != 0; from &= from - 1 {
			list = append(list, plainMove(from.First(), p.enPassant)|enPassantMark)
		}
	}
	return list
}

// threatsTo finds the enemy pieces that check the king of the side to move,
// those that pin something to it, and what they pin.
func (p *Position) threatsTo(king Square) (checkers, pinners, pinned Bitboard) {
	r, theirs, occupied := &reaches[king&63], p.Side(p.turn.Other()), p.Occupied()
	checkers = theirs & (pawnAttacks[p.turn&1][king&63]&p.byKind[Pawn] | r.knight&p.byKind[Knight])
	snipers := theirs & (r.diagonal&p.diagonalSliders() | r.straight&p.straightSliders())
	for ; snipers != 0; snipers &= snipers - 1 {
		switch shields := Between(king, snipers.First()) & occupied; {
		case shields == 0:
			checkers |= snipers & -snipers
		case !shields.several() && shields&theirs == 0:
			pinners |= snipers & -snipers
			pinned |= shields
		}
	}
	return checkers, pinners, pinned
}

func (p *Position) appendKingSteps(list []Move, king Square, open Bitboard) []Move {
	withoutKing := p.Occupied() ^ king.Bit()
	for steps := reaches[king&63].king & open; steps != 0; steps &= steps - 1 {
		if to := steps.First(); p.Attackers(to, p.turn.Other(), withoutKing) == 0 {
			list = append(list, plainMove(king, to))
		}
	}
	return list
}

// appendNonKingMoves covers every piece but the king, with no regard for its safety.
func (p *Position) appendNonKingMoves(list []Move, origins, open Bitboard) []Move {
	occupied := p.Occupied()
	if pawns := origins & p.byKind[Pawn]; pawns != 0 {
		list = p.appendPawnMoves(list, pawns, open)
	}
	for from := origins & p.byKind[Knight]; from != 0; from &= from - 1 {
		s := from.First()
		list = appendTargets(list, s, reaches[s&63].knight&open)
	}
	for from := origins & p.diagonalSliders(); from != 0; from &= from - 1 {
		s := from.First()
		list = appendTargets(list, s, BishopAttacks(s, occupied)&open)
	}
	for from := origins & p.straightSliders(); from != 0; from &= from - 1 {
		s := from.First()
		list = appendTargets(list, s, RookAttacks(s, occupied)&open)
	}
	return list
}

func appendTargets(list []Move, from Square, targets Bitboard) []Move {
	for ; targets != 0; targets &= targets - 1 {
		list = append(list, plainMove(from, targets.First()))
	}
	return list
}

func (p *Position) appendPawnMoves(list []Move, pawns, open Bitboard) []Move {
	forward := 8 - 16*int(p.turn)
	empty, prey := ^p.Occupied(), p.Side(p.turn.Other())&open
	single := pawns.shifted(forward) & empty
	double := (single & p.turn.rank(2).Squares()).shifted(forward) & empty & open
	single &= open
	west := (pawns &^ aFile).shifted(forward-1) & prey
	east := (pawns &^ hFile).shifted(forward+1) & prey

	list = appendSteps(list, single&^backRanks, forward)
	list = appendSteps(list, double, 2*forward)
	list = appendSteps(list, west&^backRanks, forward-1)
	list = appendSteps(list, east&^backRanks, forward+1)
	if (single|west|east)&backRanks != 0 {
		list = appendPromotions(list, single&backRanks, forward)
		list = appendPromotions(list, west&backRanks, forward-1)
		list = appendPromotions(list, east&backRanks, forward+1)
	}
	return list
}

func appendSteps(list []Move, targets Bitboard, step int) []Move {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		list = append(list, plainMove(to-Square(step), to))
	}
	return list
}

func appendPromotions(list []Move, targets Bitboard, step int) []Move {
	for to := range targets.All() {
		m := plainMove(to-Square(step), to)
		list = append(list, m.promoting(Queen), m.promoting(Rook), m.promoting(Bishop), m.promoting(Knight))
	}
	return list
}

// enPassantCapturers returns the pawns that can legally capture on the square
// passed. Two pieces leave one rank at once, so pins alone don't decide it.
func (p *Position) enPassantCapturers(passed Square) Bitboard {
	them := p.turn.Other()
	var legal Bitboard
	for pawns := pawnAttacks[them&1][passed&63] & p.Pieces(p.turn, Pawn); pawns != 0; pawns &= pawns - 1 {
		pawn := pawns & -pawns
		after := p.Occupied() ^ pawn ^ them.ahead(passed).Bit() | passed.Bit()
		if p.Attackers(p.King(p.turn), them, after) == 0 {
			legal |= pawn
		}
	}
	return legal
}
