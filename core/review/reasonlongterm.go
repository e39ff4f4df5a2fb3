package review

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review/internal/tactics"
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

// allowedQueenTrade is a prompt trade of queens into a bad ending, where the better move keeps them on.
func (f fault) allowedQueenTrade() (Reason, bool) {
	const (
		prompt, kept, mostPieces                   = 4, 10, 4
		bad                      search.Centipawns = -200
	)
	queenless := func(step tactics.Step) bool { return step.After.OfKind(board.Queen) == 0 }
	before, at := f.played[0].Before, slices.IndexFunc(f.played, queenless)
	if at < 1 || at > prompt || f.playedScore.Clamped(decisive) > bad || len(f.best) < kept || slices.ContainsFunc(f.best[:kept], queenless) {
		return Reason{}, false
	}
	line := f.played[:at+1]
	traded := line[at-1].Victim().Piece.Kind() == board.Queen && before.Pieces(f.mover, board.Queen) != 0 && before.Pieces(f.mover.Other(), board.Queen) != 0
	pieces := line.End().Occupied() &^ line.End().OfKind(board.Pawn) &^ line.End().OfKind(board.King)
	if !traded || pieces.Count() > mostPieces {
		return Reason{}, false
	}
	return Reason{Kind: AllowsQueenTrade, Line: line.Moves(), Moves: line[1:].SAN(), Shapes: []record.Shape{arrow(threatInk, line[1].Move)}}, true
}
