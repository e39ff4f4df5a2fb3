package main

import (
	"rookery/core/board"
	"rookery/core/internal/alphabeta"
)

// isQuiet reports whether the side to move is out of check and can win no material at once.
// Only there is a score sure to be for the position itself: Stockfish counts a capture in
// the score but leaves it off the line, when its table already has the value.
func isQuiet(p *board.Position) bool {
	if p.KingAttacked(p.Turn()) {
		return false
	}
	var buffer [board.MoveCapacity]board.Move
	for _, m := range p.AppendTacticalMoves(buffer[:0]) {
		if alphabeta.SEEAtLeast(p, m, 1) {
			return false
		}
	}
	return true
}
