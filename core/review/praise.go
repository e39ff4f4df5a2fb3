package review

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
)

// minSacrifice is a rook for a bishop, or a piece for a pawn. A pawn alone is too common to praise.
const minSacrifice tactics.Material = 2

// isSacrifice reports whether a move really gives material up, given the best play after it.
func isSacrifice(before *board.Position, played board.Move, reply []board.Move) bool {
	line := tactics.Replay(before, append([]board.Move{played}, reply...)...)
	if len(line) < 2 || played.Promotion() != board.NoKind {
		return false
	}
	after, taken := line[0].After, tactics.CaptureValue(before, played)
	if after.KingAttacked(before.Turn()) || tactics.UnavoidableLoss(before) >= minSacrifice {
		return false
	}
	for _, capture := range after.AppendTacticalMoves(nil) {
		if after.Captured(capture).Kind() <= board.Pawn || tactics.SEEOn(after, capture.To())-taken < minSacrifice {
			continue
		}
		// A piece that was already attacked and is merely left there counts only if it is taken.
		offered := capture.To() == played.Landing() || line[1].Move == capture
		if offered && !tactics.IsWonBack(tactics.Replay(after, capture)[0], taken) {
			return true
		}
	}
	return false
}

// isObvious reports whether a move is easy to find, so that being the only good one earns no praise.
func isObvious(before *board.Position, last record.Entry, played board.Move) bool {
	line := tactics.Replay(before, played)
	passed, canPass := tactics.NullMove(before)
	if len(line) == 0 || !canPass || played.Promotion() == board.Queen {
		return true
	}
	step, gain := line[0], tactics.SEE(before, played)
	if _, wins := line.Win(before.Turn(), 1); wins {
		return true
	}
	if step.Victim().Piece != board.NoPiece {
		takesBack := last.Captured != board.NoPiece && played.To() == last.Move.To()
		tradesAttacker := gain == 0 && tactics.SEEOn(&passed, played.From()) > 0
		return gain > 0 || takesBack || tradesAttacker
	}
	flees := tactics.SEEOn(&passed, played.From()) > 0 && gain == 0
	parries := tactics.BestSEE(&passed) >= minSacrifice && tactics.BestSEE(step.After) == 0
	return (flees || parries) && !step.Checks()
}
