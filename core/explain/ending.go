package explain

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

func (c comparison) allowedPawnEnding() (Reason, bool) {
	return c.tradedAway(allowsPawnEnding, (*board.Position).MinorsAndMajors)
}

func (c comparison) allowedQueenTrade() (Reason, bool) {
	return c.tradedAway(allowsQueenTrade, func(p *board.Position) board.Bitboard { return p.OfKind(board.Queen) })
}

// tradedAway finds an early trade of the last of some pieces into a bad ending, which
// the better move avoids.
func (c comparison) tradedAway(kind Kind, some func(*board.Position) board.Bitboard) (Reason, bool) {
	const (
		prompt, kept, mostPieces                   = 4, 10, 4
		bad                      search.Centipawns = -200
	)
	gone := func(step tactics.Step) bool { return some(step.After) == 0 }
	at := slices.IndexFunc(c.played, gone)
	if at < 1 || at > prompt || c.playedScore.Clamped(search.Decisive) > bad || len(c.best) < kept || slices.ContainsFunc(c.best[:kept], gone) {
		return Reason{}, false
	}
	line, capture := c.played[:at+1], c.played[at-1]
	if traded := some(capture.Before).Has(capture.Move.To()) && capture.Victim().Piece != board.NoPiece; !traded || line.End().MinorsAndMajors().Count() > mostPieces {
		return Reason{}, false
	}
	return Reason{Kind: kind, Line: line.Moves(), First: moveOf(line[1]), Shapes: []record.Shape{arrow(threatColor, line[1].Move)}}, true
}

// allowedPromotion is one that a count of material misses, because both sides promote or it comes late.
func (c comparison) allowedPromotion() (Reason, bool) {
	return c.promotionIn(c.played, c.best, c.mover.Other())
}

func (c comparison) missedPromotion() (Reason, bool) { return c.promotionIn(c.best, c.played, c.mover) }

// promotionIn finds a promotion by a side in one line that is absent from the other.
func (c comparison) promotionIn(line, other tactics.Line, side board.Color) (Reason, bool) {
	const prompt, fewCaptures = 5, 3
	latest := 12
	if line[0].After.MinorsAndMajors() == 0 { // With only pawns left, a long race is easy to follow.
		latest = 18
	}
	promotes := func(step tactics.Step) bool { return step.Mover() == side && step.Move.Promotion() != board.NoKind }
	at := slices.IndexFunc(line, promotes)
	if at < 0 || at > latest || at > prompt && line[:at].Captures() > fewCaptures && line[0].After.MinorsAndMajors() != 0 || slices.ContainsFunc(other[:min(len(other), at+2)], promotes) {
		return Reason{}, false
	}
	// Only a quick promotion says something if the other line is too short to tell, or has one later.
	if at > prompt+2 && (len(other) <= at || slices.ContainsFunc(other[:min(len(other), at+latest)], promotes)) {
		return Reason{}, false
	}
	motif := tactics.PromotionBy(line[:at+1])
	if tactics.SEE(line[at].Before, line[at].Move) <= 0 || c.played[0].After.PieceAt(motif.Attacker.Square) != motif.Attacker.Piece {
		return Reason{}, false
	}
	reason := c.tactic(motif)
	reason.Ignored = false
	return reason, true
}
