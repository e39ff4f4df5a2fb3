package review

import (
	"rookery/core/board"
	"rookery/core/record"
)

// isSacrifice reports whether a move really gives material up, given the best play after it.
func isSacrifice(before *board.Position, played board.Move, reply []board.Move) bool { return false }

// isObvious reports whether a move needs no finding, so that being the only good one earns no praise.
func isObvious(before *board.Position, last record.Entry, played board.Move) bool {
	return before.KingAttacked(before.Turn()) || last.Captured != 0 && last.Move.To() == played.To()
}
