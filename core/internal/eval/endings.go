package eval

import "rookery/core/board"

// ending is a kind of material with its own tendency to be drawn.
type ending Term

const (
	equalPieces ending = iota
	pawnsOnly
	oppositeBishops
	oppositeBishopsAndMore
	oneMinorEach
	oneRookEach
	oneQueenEach
	loneMinor // the strong side's only piece, against none
	slightlyAhead
	farAhead
	behindInPieces
	endingKinds
)

// scaledPawns is how many numbers of pawns the scale tells apart.
const scaledPawns = 6

// knownWin puts a theoretically won ending above any ordinary evaluation.
const knownWin Value = 3000

// nonPawnMaterial counts a side's pieces as 3, 3, 5 and 9.
func nonPawnMaterial(p *board.Position, c board.Color) int {
	minors := p.Pieces(c, board.Knight) | p.Pieces(c, board.Bishop)
	return 3*minors.Count() + 5*p.Pieces(c, board.Rook).Count() + 9*p.Pieces(c, board.Queen).Count()
}

// scaleTerm picks the endgame scale factor by the kind of ending, whether both wings
// have pawns, and the number of the strong side's pawns.
func scaleTerm(p *board.Position, strongSide board.Color) Term {
	pawns := p.OfKind(board.Pawn)
	bothWings := oneIf(pawns&queenside != 0 && pawns&^queenside != 0)
	own := min(scaledPawns-1, Term((pawns & p.Side(strongSide)).Count()))
	return FirstScale + (Term(endingOf(p, strongSide))*2+bothWings)*scaledPawns + own
}

func endingOf(p *board.Position, strongSide board.Color) ending {
	ours, theirs := nonPawnMaterial(p, strongSide), nonPawnMaterial(p, strongSide.Other())
	bishops := p.OfKind(board.Bishop)
	opposite := (bishops&lightSquares).Count() == 1 && (bishops&^lightSquares).Count() == 1 && (bishops&p.Side(strongSide)).Count() == 1
	switch {
	case ours < theirs:
		return behindInPieces
	case ours == 3 && theirs == 0:
		return loneMinor
	case ours > theirs+3:
		return farAhead
	case ours > theirs:
		return slightlyAhead
	case ours == 0:
		return pawnsOnly
	case opposite && ours == 3:
		return oppositeBishops
	case opposite:
		return oppositeBishopsAndMore
	case ours == 3:
		return oneMinorEach
	case ours == 5:
		return oneRookEach
	case ours == 9 && p.OfKind(board.Queen).Count() == 2:
		return oneQueenEach
	default:
		return equalPieces
	}
}

// knownEnding evaluates, for White, the endings whose result is known from theory.
func knownEnding(p *board.Position) (Value, bool) {
	kings := p.OfKind(board.King)
	switch {
	case p.Side(board.Black)&^kings == 0:
		return againstBareKing(p, board.White)
	case p.Side(board.White)&^kings == 0:
		value, known := againstBareKing(p, board.Black)
		return -value, known
	default:
		return 0, p.OfKind(board.Pawn) == 0 && nonPawnMaterial(p, board.White) <= 3 && nonPawnMaterial(p, board.Black) <= 3
	}
}

func againstBareKing(p *board.Position, us board.Color) (Value, bool) {
	pawns, knights, bishops := p.OfKind(board.Pawn), p.OfKind(board.Knight), p.OfKind(board.Bishop)
	heavy := p.OfKind(board.Rook) | p.OfKind(board.Queen)
	ours, theirs := p.King(us), p.King(us.Other())
	bothBishops := bishops&lightSquares != 0 && bishops&^lightSquares != 0
	// Under King capture a stalemated king must step into the attack, so two knights win.
	enoughKnights := knights.Count() > 2 || knights.Count() == 2 && p.Rules() == board.KingCapture

	value := knownWin + Value(150*nonPawnMaterial(p, us)+100*pawns.Count()) - 20*Value(distance(ours, theirs))
	switch {
	case heavy != 0 || bothBishops || enoughKnights:
		value -= 30 * Value(fromEdge(theirs.File())+fromEdge(board.File(theirs.Rank())))
		if pawns != 0 {
			value += 20 * Value(7-nearestRank(us.Other(), pawns))
		}
		return value, true
	case knights != 0 && bishops != 0:
		return value + 60*towardsCorner(theirs, bishops.First()), true
	case pawns == 0:
		return 0, true
	default:
		return 0, knights == 0 && p.Rules() != board.KingCapture && isRookPawnDraw(p, us)
	}
}

// towardsCorner grows as a king nears a corner of a bishop's colour, where alone it can be mated.
func towardsCorner(king, bishop board.Square) Value {
	if bishop.IsLight() {
		king ^= 7
	}
	return Value(absDiff(7, uint8(king.File())+uint8(king.Rank())))
}

// isRookPawnDraw reports whether a bare king holds the promotion corner against rook's
// pawns, with no bishop of that corner's colour.
func isRookPawnDraw(p *board.Position, us board.Color) bool {
	pawns := p.OfKind(board.Pawn)
	if pawns&^aFile != 0 && pawns&^hFile != 0 {
		return false
	}
	corner := (ahead(us, pawns) & ranks(us, 7, 7)).First()
	return p.OfKind(board.Bishop)&sameColour(corner) == 0 && distance(p.King(us.Other()), corner) <= 1
}
