package alphabeta

import (
	"rookery/core/board"
	"rookery/core/search"
)

// knownWin puts a theoretically won ending above any ordinary evaluation.
const knownWin search.Centipawns = 2000

const lightSquares board.Bitboard = 0x55AA55AA55AA55AA

// knownEnding evaluates, for the side to move, the endings whose result is known from
// theory. The network sees that a bare king is lost, but not how to drive it to the edge.
func knownEnding(p *board.Position) (search.Centipawns, bool) {
	us, kings := p.Turn(), p.OfKind(board.King)
	switch {
	case p.Side(us.Other())&^kings == 0:
		return againstBareKing(p, us)
	case p.Side(us)&^kings == 0:
		score, known := againstBareKing(p, us.Other())
		return -score, known
	default:
		// One minor piece each.
		return 0, p.OfKind(board.Pawn)|p.OfKind(board.Rook)|p.OfKind(board.Queen) == 0 && p.Occupied().Count() == 4
	}
}

func againstBareKing(p *board.Position, us board.Color) (search.Centipawns, bool) {
	pawns, knights, bishops := p.OfKind(board.Pawn), p.OfKind(board.Knight), p.OfKind(board.Bishop)
	heavy := p.OfKind(board.Rook) | p.OfKind(board.Queen)
	ours, theirs := p.King(us), p.King(us.Other())
	bothBishops := bishops&lightSquares != 0 && bishops&^lightSquares != 0
	// Under King capture a stalemated king must step into the attack, so two knights win.
	enoughKnights := knights.Count() > 2 || knights.Count() == 2 && p.Rules() == board.KingCapture

	score := knownWin + 50*search.Centipawns(7-board.Distance(ours, theirs))
	for kind := board.Pawn; kind < board.King; kind++ {
		score += search.Centipawns(int(pieceValue[kind]) * p.OfKind(kind).Count())
	}
	switch {
	case heavy != 0 || bothBishops || enoughKnights:
		return score + search.Centipawns(50*furthestRank(us, pawns)-80*fromEdges(theirs)), true
	case knights != 0 && bishops != 0:
		return score + search.Centipawns(160*towardsCorner(theirs, bishops.First())), true
	case pawns == 0:
		return 0, true
	default:
		return 0, knights == 0 && p.Rules() != board.KingCapture && isRookPawnDraw(p, us)
	}
}

func abs[Number ~int](n Number) Number { return max(n, -n) }

func fromEdges(s board.Square) int {
	return int(min(s.File(), 7-s.File())) + int(min(s.Rank(), 7-s.Rank()))
}

// furthestRank counts from a side's own edge, and is 0 without pawns.
func furthestRank(us board.Color, pawns board.Bitboard) (furthest int) {
	for s := range pawns.All() {
		furthest = max(furthest, int(s.Rank()^board.Rank(7*us)))
	}
	return furthest
}

// towardsCorner grows as a king nears a corner of a bishop's colour, where alone it can be mated.
func towardsCorner(king, bishop board.Square) int {
	if bishop.IsLight() {
		king ^= 7
	}
	return abs(7 - int(king.File()) - int(king.Rank()))
}

// isRookPawnDraw reports whether a bare king holds the promotion corner against rook's
// pawns, with no bishop of that corner's colour.
func isRookPawnDraw(p *board.Position, us board.Color) bool {
	pawns, bishops := p.OfKind(board.Pawn), p.OfKind(board.Bishop)
	file := pawns.First().File()
	if file != 0 && file != 7 || pawns&^file.Squares() != 0 {
		return false
	}
	corner := board.At(file, board.Rank(7*us.Other()))
	return (bishops == 0 || bishops.First().IsLight() != corner.IsLight()) && board.Distance(p.King(us.Other()), corner) <= 1
}
