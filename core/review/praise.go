package review

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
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
	line := tactics.Replay(before, played)
	again, waits := tactics.Passed(before)
	if len(line) == 0 || !waits || played.Promotion() == board.Queen {
		return true
	}
	step, gain := line[0], tactics.Gain(before, played)
	if _, wins := line.Win(before.Turn(), 1); wins {
		return true
	}
	if step.Victim().Piece != board.NoPiece {
		takesBack := last.Captured != board.NoPiece && played.To() == last.Move.To()
		tradesAttacker := gain == 0 && tactics.GainOn(&again, played.From()) > 0
		return gain > 0 || takesBack || tradesAttacker
	}
	flees := tactics.GainOn(&again, played.From()) > 0 && gain == 0
	parries := tactics.BestGain(&again) >= leastSacrifice && tactics.BestGain(step.After) == 0
	return (flees || parries) && !step.Checks()
}
