package explain

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
)

func (c comparison) kingCapture() bool { return c.best[0].Before.Rules() == board.KingCapture }

// kingTaking returns the capture of the king, if the side to move has one.
func kingTaking(position *board.Position) (tactics.Step, bool) {
	if move, found := position.CaptureOfKing(); found {
		return tactics.Replay(position, move)[0], true
	}
	return tactics.Step{}, false
}

func captureOf(step tactics.Step) Effect {
	return Effect{Attacker: step.Piece(), Targets: []board.Placed{step.Victim()}}
}

func (c comparison) missedKing() (Reason, bool) {
	capture := c.best[0]
	return Reason{
		Kind: missesKing, Line: c.best[:1].Moves(), Shapes: []record.Shape{arrow(betterColor, capture.Move)},
		Effect: captureOf(capture),
	}, capture.Victim().Piece.Kind() == board.King
}

func (c comparison) leftKing() (Reason, bool) {
	capture, found := kingTaking(c.played[0].After)
	if _, anyway := kingTaking(c.best[0].After); !found || anyway {
		return Reason{}, false
	}
	return Reason{
		Kind: leavesKing, Line: []board.Move{c.played[0].Move, capture.Move},
		Shapes:      []record.Shape{arrow(threatColor, capture.Move), circle(threatColor, capture.Move.To())},
		ReplyShapes: []record.Shape{circle(threatColor, capture.Move.To())},
		Effect:      captureOf(capture),
	}, true
}

// isMuchSooner reports whether a mate is worth mentioning beside one that takes longer.
func isMuchSooner(moves, longer int) bool {
	return moves < longer && (moves == 1 || moves <= shortMate && longer > shortMate)
}

// winsWithin reports whether the move played forces the end as well, even if the engine did not see it.
func (c comparison) winsWithin(moves int) bool {
	_, wins := c.played[:1].Win(c.mover, moves)
	return wins
}

func (c comparison) allowedShortMate() (Reason, bool) {
	if -c.playedScore.MateIn > shortMate {
		return Reason{}, false
	}
	return c.allowedMate()
}

func (c comparison) allowedMate() (Reason, bool) {
	moves := -c.playedScore.MateIn
	if moves <= 0 || c.bestScore.MateIn < 0 && !isMuchSooner(moves, -c.bestScore.MateIn) {
		return Reason{}, false
	}
	line, found := c.played.Win(c.mover.Other(), moves)
	if !found {
		return Reason{}, false
	}
	// A search of a lost position may not see that the best move is mated as soon.
	if _, anyway := c.best[:1].Win(c.mover.Other(), moves); anyway {
		return Reason{}, false
	}
	return c.mate(c.mover.Other(), line, moves), true
}

func (c comparison) missedShortMate() (Reason, bool) {
	if c.bestScore.MateIn > shortMate {
		return Reason{}, false
	}
	return c.missedMate()
}

func (c comparison) missedMate() (Reason, bool) {
	moves := c.bestScore.MateIn
	if moves <= 0 || c.playedScore.MateIn > 0 && !isMuchSooner(moves, c.playedScore.MateIn+1) {
		return Reason{}, false
	}
	line, found := c.best.Win(c.mover, moves)
	if !found || c.winsWithin(moves) {
		return Reason{}, false
	}
	return c.mate(c.mover, line, moves), true
}

// mate names the pattern of a mate too. It keeps the kind of a mate, unless the pattern is one.
func (c comparison) mate(winner board.Color, line tactics.Line, moves int) Reason {
	motif := tactics.MateBy(winner, line).Motif(c.last)
	reason := c.tactic(motif)
	reason.MateIn = moves
	if slices.Equal(reason.Line, line[:min(len(line), len(reason.Line))].Moves()) {
		reason.Line = line.Moves() // Under King capture it goes on to take the king.
	}
	named := motif.Pattern == tactics.BackRankMate || motif.Pattern == tactics.SmotheredMate
	if named { // The king may be driven to the square on which it is mated.
		reason.Targets[0].Square = line[motif.In.First()].Before.King(winner.Other())
	}
	switch missed := winner == c.mover; {
	case c.kingCapture() && missed:
		reason.Kind = MissesKingHunt
	case c.kingCapture():
		reason.Kind = AllowsKingHunt
	case named:
	case missed:
		reason.Kind = MissesMate
	default:
		reason.Kind = AllowsMate
		if square := line[1].Move.To(); reason.Idea == "" && !reason.Ignored && leavesGuardOf(line[0], square) {
			reason.Unguarded, reason.Attacker, reason.Square = true, line[0].Piece(), square
			reason.Attacker.Square = line[0].Move.Landing()
		}
	}
	return reason
}

// leavesGuardOf leaves out the king, which is seldom the guard that was needed, and a pawn that promotes.
func leavesGuardOf(step tactics.Step, square board.Square) bool {
	piece, from, to := step.Piece().Piece, step.Move.From(), step.Move.Landing()
	return piece.Kind() != board.King && step.Move.Promotion() == board.NoKind && to != square &&
		piece.Attacks(from, step.Before.Occupied()).Has(square) && !piece.Attacks(to, step.After.Occupied()).Has(square)
}

// comingMate names the pattern of a quick mate that no move could stop. It blames nothing, so it has no better move.
func (c comparison) comingMate() Reason {
	const quick = 3
	moves := -c.playedScore.MateIn
	if moves <= 0 || moves > quick || c.bestScore.MateIn >= 0 {
		return Reason{}
	}
	line, found := c.played.Win(c.mover.Other(), moves)
	if !found {
		return Reason{}
	}
	reason := c.mate(c.mover.Other(), line, moves)
	if reason.Idea == "" {
		return Reason{}
	}
	reason.Kind, reason.Mover, reason.Rules, reason.Ignored = FacesMate, c.mover, c.game.Rules(), false
	return reason
}
