package review

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review/internal/tactics"
)

// leastSacrifice is a rook for a bishop, or a piece for a pawn. A pawn alone is too common to praise.
const leastSacrifice tactics.Worth = 2

// isSacrifice reports whether a move really gives material up, given the best play after it.
func isSacrifice(before *board.Position, played board.Move, reply []board.Move) bool {
	line := tactics.Replay(before, append([]board.Move{played}, reply...)...)
	if len(line) < 2 || played.Promotion() != board.NoKind {
		return false
	}
	after, taken := line[0].After, tactics.Takings(before, played)
	if after.KingAttacked(before.Turn()) || tactics.LeastLoss(before) >= leastSacrifice {
		return false
	}
	for _, capture := range after.AppendTacticalMoves(nil) {
		if after.Captured(capture).Kind() <= board.Pawn || tactics.GainOn(after, capture.To())-taken < leastSacrifice {
			continue
		}
		// A piece that was already attacked and is merely left there counts only if it is taken.
		offered := capture.To() == played.Landing() || line[1].Move == capture
		if offered && !tactics.IsRepaid(tactics.Replay(after, capture)[0], taken) {
			return true
		}
	}
	return false
}

// isObvious reports whether a move needs no finding, so that being the only good one earns no praise.
func isObvious(before *board.Position, last record.Entry, played board.Move) bool {
	again, waits := tactics.Passed(before)
	if !waits || played.Promotion() == board.Queen {
		return true
	}
	gain := tactics.Gain(before, played)
	if before.Captured(played) != board.NoPiece {
		// Taking back, taking what is free, and trading with the piece that has just come.
		if gain > 0 || played.To() == last.Move.Landing() && last.Move != board.NoMove && (gain == 0 || last.Captured != board.NoPiece) {
			return true
		}
	}
	flees := tactics.GainOn(&again, played.From()) > 0 && gain >= 0
	return flees && !tactics.Replay(before, played)[0].Checks()
}
