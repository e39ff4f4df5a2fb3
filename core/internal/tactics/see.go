// Package tactics reads from the board what a line of play wins, and by what means.
package tactics

import (
	"slices"

	"rookery/core/board"
)

// Material is an amount of material in pawns, on the 1, 3, 3, 5, 9 scale.
type Material int

var pieceValues = [...]Material{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9, board.King: 100}

// PieceValue returns what a kind of piece is worth. A king outweighs all the rest.
func PieceValue(kind board.Kind) Material { return pieceValues[kind] }

func valueAt(p *board.Position, square board.Square) Material {
	return PieceValue(p.PieceAt(square).Kind())
}

// Lead is how much more material a side has than the other.
func Lead(p *board.Position, side board.Color) (lead Material) {
	for square := range p.Side(side).All() {
		lead += valueAt(p, square)
	}
	for square := range p.Side(side.Other()).All() {
		lead -= valueAt(p, square)
	}
	return lead
}

// CaptureValue is what a move gains by capture and promotion, ignoring the reply.
func CaptureValue(p *board.Position, move board.Move) Material {
	taken := PieceValue(p.Captured(move).Kind())
	if move.Promotion() != board.NoKind {
		taken += PieceValue(move.Promotion()) - PieceValue(board.Pawn)
	}
	return taken
}

// SEE is static exchange evaluation: what a move wins, or if negative loses, once both
// sides have captured on its square for as long as that pays.
func SEE(p *board.Position, move board.Move) Material {
	after := p.AfterUnchecked(move)
	if reply := cheapestCapture(&after, move.Landing()); reply != board.NoMove {
		return CaptureValue(p, move) - max(0, SEE(&after, reply))
	}
	return CaptureValue(p, move)
}

// cheapestCapture leaves out a capture that would cost the king, even where the rules allow it.
func cheapestCapture(p *board.Position, square board.Square) board.Move {
	if p.Attackers(square, p.Turn(), p.Occupied()) == 0 {
		return board.NoMove
	}
	var buffer [board.MoveCapacity]board.Move
	cheapest := board.NoMove
	for _, move := range p.AppendTacticalMoves(buffer[:0]) {
		if move.To() == square && isKingSafe(p, move) && (cheapest == board.NoMove || valueAt(p, move.From()) < valueAt(p, cheapest.From())) {
			cheapest = move
		}
	}
	return cheapest
}

// BestSEE is the most that the side to move wins by a capture or a promotion.
func BestSEE(p *board.Position) Material {
	var buffer [board.MoveCapacity]board.Move
	var best Material
	for _, move := range p.AppendTacticalMoves(buffer[:0]) {
		if CaptureValue(p, move) > best && isKingSafe(p, move) {
			best = max(best, SEE(p, move))
		}
	}
	return best
}

// SEEOn is what the side to move wins by capturing on one square, or 0.
func SEEOn(p *board.Position, square board.Square) Material {
	if capture := cheapestCapture(p, square); capture != board.NoMove {
		return max(0, SEE(p, capture))
	}
	return 0
}

// isKingSafe reports whether a legal move leaves the king unattacked, which King capture
// does not require.
func isKingSafe(p *board.Position, move board.Move) bool {
	if p.Rules() != board.KingCapture {
		return true
	}
	after := p.AfterUnchecked(move)
	return !isKingTaken(p) && (isKingTaken(&after) || !after.KingAttacked(p.Turn()))
}

func isKingTaken(p *board.Position) bool { return p.King(p.Turn()) == board.NoSquare }

func inCheck(p *board.Position) bool { return p.KingAttacked(p.Turn()) }

// NullMove returns the position with the other side to move, to find its threats. It
// reports false if the side to move is in check.
func NullMove(p *board.Position) (board.Position, bool) {
	after := *p
	if inCheck(p) {
		return after, false
	}
	after.PassUnchecked()
	return after, true
}

// UnavoidableLoss is what the side to move must lose to a capture whatever it plays, as in a fork.
func UnavoidableLoss(p *board.Position) Material {
	move := greedyMove(p)
	if move == board.NoMove {
		return 0
	}
	after := p.AfterUnchecked(move)
	return max(0, BestSEE(&after)-CaptureValue(p, move))
}

// IsWonBack reports whether a side that has just taken something, and then suffers this
// capture, gets about level again with its next capture.
func IsWonBack(capture Step, taken Material) bool {
	return CaptureValue(capture.Before, capture.Move)-taken-BestSEE(capture.After) < decisive
}

// appendSafeMoves appends the moves that leave the king unattacked.
func appendSafeMoves(list []board.Move, p *board.Position) []board.Move {
	if p.Rules() != board.KingCapture {
		return p.AppendMoves(list)
	}
	return slices.DeleteFunc(p.AppendMoves(list), func(move board.Move) bool { return !isKingSafe(p, move) })
}
