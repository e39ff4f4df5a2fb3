package review

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// allowedQueening is a promotion that a count of material misses, because both sides promote or it comes late.
func (f fault) allowedQueening() (Reason, bool) {
	return f.queening(AllowsPromotion, threatInk, f.mover.Other(), f.played, f.best)
}

func (f fault) missedQueening() (Reason, bool) {
	return f.queening(MissesPromotion, betterInk, f.mover, f.best, f.played)
}

// queening finds a side's promotion in one line, where it makes none in the other, which is no shorter.
func (f fault) queening(kind Kind, ink record.Ink, side board.Color, line, other tactics.Line) (Reason, bool) {
	const latest = 12
	promotes := func(step tactics.Step) bool { return step.Mover() == side && step.Move.Promotion() != board.NoKind }
	at := slices.IndexFunc(line, promotes)
	if at < 0 || at > latest || len(other) <= at || slices.ContainsFunc(other[:min(len(other), at+latest)], promotes) {
		return Reason{}, false
	}
	step := line[at]
	pawn := board.Placed{Piece: step.Piece().Piece, Square: line.Origin(step.Move.From(), at, 0)}
	if tactics.Gain(step.Before, step.Move) <= 0 || f.played[0].After.PieceAt(pawn.Square) != pawn.Piece {
		return Reason{}, false
	}
	return Reason{Kind: kind, Line: line[:at+1].Moves(), Actor: pawn, Shapes: []record.Shape{{Ink: ink, From: pawn.Square, To: step.Move.To()}}}, true
}

func (f fault) allowedPawnEnding() (Reason, bool) { return f.tradedAway(AllowsPawnEnding, piecesOf) }

func (f fault) allowedQueenTrade() (Reason, bool) {
	return f.tradedAway(AllowsQueenTrade, func(p *board.Position) board.Bitboard { return p.OfKind(board.Queen) })
}

func piecesOf(p *board.Position) board.Bitboard {
	return p.Occupied() &^ p.OfKind(board.Pawn) &^ p.OfKind(board.King)
}

// tradedAway finds a prompt trade of the last of some pieces into a bad ending, where the better move keeps them on.
func (f fault) tradedAway(kind Kind, some func(*board.Position) board.Bitboard) (Reason, bool) {
	const (
		prompt, kept, mostPieces                   = 4, 10, 4
		bad                      search.Centipawns = -200
	)
	gone := func(step tactics.Step) bool { return some(step.After) == 0 }
	at := slices.IndexFunc(f.played, gone)
	if at < 1 || at > prompt || f.playedScore.Clamped(decisive) > bad || len(f.best) < kept || slices.ContainsFunc(f.best[:kept], gone) {
		return Reason{}, false
	}
	line, capture := f.played[:at+1], f.played[at-1]
	if traded := some(capture.Before).Has(capture.Move.To()) && capture.Victim().Piece != board.NoPiece; !traded || piecesOf(line.End()).Count() > mostPieces {
		return Reason{}, false
	}
	return Reason{Kind: kind, Line: line.Moves(), Moves: line[1:].SAN(), Shapes: []record.Shape{arrow(threatInk, line[1].Move)}}, true
}
