// Package tactics reads from the board what a line of play wins, and by what means.
package tactics

import "rookery/core/board"

// Worth is material in pawns, as beginners are taught to count it.
type Worth int

var worths = [...]Worth{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9, board.King: 100}

// WorthOf returns what a kind of piece is worth. A king outweighs all the rest.
func WorthOf(kind board.Kind) Worth { return worths[kind] }

func worthAt(p *board.Position, square board.Square) Worth { return WorthOf(p.PieceAt(square).Kind()) }

// Lead is how much more material a side has than the other.
func Lead(p *board.Position, side board.Color) (lead Worth) {
	for square := range p.Side(side).All() {
		lead += worthAt(p, square)
	}
	for square := range p.Side(side.Other()).All() {
		lead -= worthAt(p, square)
	}
	return lead
}

// Takings is what a move captures and gains by promotion, whatever the answer.
func Takings(p *board.Position, move board.Move) Worth {
	taken := WorthOf(p.Captured(move).Kind())
	if move.Promotion() != board.NoKind {
		taken += WorthOf(move.Promotion()) - WorthOf(board.Pawn)
	}
	return taken
}

// Gain is what a move wins, or if negative loses, once both sides have
// captured on its square for as long as that pays.
func Gain(p *board.Position, move board.Move) Worth {
	after := played(p, move)
	if answer := cheapestCapture(&after, move.Landing()); answer != board.NoMove {
		return Takings(p, move) - max(0, Gain(&after, answer))
	}
	return Takings(p, move)
}

// cheapestCapture leaves out a capture that would cost the king, even where the rules allow it.
func cheapestCapture(p *board.Position, square board.Square) board.Move {
	if p.Attackers(square, p.Turn(), p.Occupied()) == 0 {
		return board.NoMove
	}
	var room [board.MoveCapacity]board.Move
	cheapest := board.NoMove
	for _, move := range p.AppendTacticalMoves(room[:0]) {
		if move.To() == square && isSensible(p, move) && (cheapest == board.NoMove || worthAt(p, move.From()) < worthAt(p, cheapest.From())) {
			cheapest = move
		}
	}
	return cheapest
}

// BestGain is the most that the side to move wins by a capture or a promotion.
func BestGain(p *board.Position) Worth {
	var room [board.MoveCapacity]board.Move
	var best Worth
	for _, move := range p.AppendTacticalMoves(room[:0]) {
		if Takings(p, move) > best && isSensible(p, move) {
			best = max(best, Gain(p, move))
		}
	}
	return best
}

// GainOn is what the side to move wins by capturing on one square, or 0.
func GainOn(p *board.Position, square board.Square) Worth {
	if capture := cheapestCapture(p, square); capture != board.NoMove {
		return max(0, Gain(p, capture))
	}
	return 0
}

// isSensible reports whether a legal move keeps the king, which King capture does not demand.
func isSensible(p *board.Position, move board.Move) bool {
	if p.Rules() != board.KingCapture {
		return true
	}
	after := played(p, move)
	return !isKingTaken(p) && (isKingTaken(&after) || !after.KingAttacked(p.Turn()))
}

func isKingTaken(p *board.Position) bool { return p.King(p.Turn()) == board.NoSquare }

func inCheck(p *board.Position) bool { return p.KingAttacked(p.Turn()) }

func played(p *board.Position, move board.Move) board.Position {
	after := *p
	after.PlayUnchecked(move)
	return after
}

// Passed returns the position with the turn given away, to ask what is threatened.
// It reports false for a side in check, which cannot wait.
func Passed(p *board.Position) (board.Position, bool) {
	after := *p
	if inCheck(p) {
		return after, false
	}
	after.PassUnchecked()
	return after, true
}
