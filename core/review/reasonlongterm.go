package review

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// allowedQueening is a promotion that a count of material misses, because both sides promote or it comes late.
func (c comparison) allowedQueening() (Reason, bool) {
	return c.queening(allowsPromotion, threatColor, c.mover.Other(), c.played, c.best)
}

func (c comparison) missedQueening() (Reason, bool) {
	return c.queening(missesPromotion, betterColor, c.mover, c.best, c.played)
}

// queening finds a promotion by a side in one line that is absent from the other, which
// must be as long.
func (c comparison) queening(kind Kind, color record.ShapeColor, side board.Color, line, other tactics.Line) (Reason, bool) {
	const latest = 12
	promotes := func(step tactics.Step) bool { return step.Mover() == side && step.Move.Promotion() != board.NoKind }
	at := slices.IndexFunc(line, promotes)
	if at < 0 || at > latest || len(other) <= at || slices.ContainsFunc(other[:min(len(other), at+latest)], promotes) {
		return Reason{}, false
	}
	step := line[at]
	pawn := board.Placed{Piece: step.Piece().Piece, Square: line.Origin(step.Move.From(), at, 0)}
	if tactics.SEE(step.Before, step.Move) <= 0 || c.played[0].After.PieceAt(pawn.Square) != pawn.Piece {
		return Reason{}, false
	}
	return Reason{Kind: kind, Line: line[:at+1].Moves(), Attacker: pawn, Shapes: []record.Shape{{Color: color, From: pawn.Square, To: step.Move.To()}}}, true
}

func (c comparison) allowedPawnEnding() (Reason, bool) {
	return c.tradedAway(allowsPawnEnding, piecesOf)
}

func (c comparison) allowedQueenTrade() (Reason, bool) {
	return c.tradedAway(allowsQueenTrade, func(p *board.Position) board.Bitboard { return p.OfKind(board.Queen) })
}

func piecesOf(p *board.Position) board.Bitboard {
	return p.Occupied() &^ p.OfKind(board.Pawn) &^ p.OfKind(board.King)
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
	if at < 1 || at > prompt || c.playedScore.Clamped(decisive) > bad || len(c.best) < kept || slices.ContainsFunc(c.best[:kept], gone) {
		return Reason{}, false
	}
	line, capture := c.played[:at+1], c.played[at-1]
	if traded := some(capture.Before).Has(capture.Move.To()) && capture.Victim().Piece != board.NoPiece; !traded || piecesOf(line.End()).Count() > mostPieces {
		return Reason{}, false
	}
	return Reason{Kind: kind, Line: line.Moves(), Moves: line[1:].SAN(), Shapes: []record.Shape{arrow(threatColor, line[1].Move)}}, true
}
