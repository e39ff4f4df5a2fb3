package review

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
)

func (c comparison) kingCapture() bool { return c.best[0].Before.Rules() == board.KingCapture }

// kingTaking returns the capture of the king, if the side to move has one.
func kingTaking(position *board.Position) (tactics.Step, bool) {
	for _, move := range position.AppendTacticalMoves(nil) {
		if position.Captured(move).Kind() == board.King {
			return tactics.Replay(position, move)[0], true
		}
	}
	return tactics.Step{}, false
}

func (c comparison) missedKing() (Reason, bool) {
	capture := c.best[0]
	return Reason{
		Kind: missesKing, Line: c.best[:1].Moves(), Shapes: []record.Shape{arrow(betterColor, capture.Move)},
		Attacker: capture.Piece(), Targets: []board.Placed{capture.Victim()},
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
		Attacker:    capture.Piece(), Targets: []board.Placed{capture.Victim()},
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
	reason := Reason{
		Kind: AllowsMate, Line: line.Moves(), Moves: line[1:2].SAN(), MateIn: moves,
		Shapes:      []record.Shape{arrow(threatColor, line[1].Move), circle(threatColor, line[0].After.King(c.mover))},
		ReplyShapes: []record.Shape{circle(threatColor, line[0].After.King(c.mover))},
	}
	if c.kingCapture() {
		reason.Kind = allowsKingHunt
	}
	return reason, true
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
	reason := Reason{
		Kind: MissesMate, Line: line.Moves(), Moves: line[:1].SAN(), MateIn: moves,
		Shapes: []record.Shape{arrow(betterColor, line[0].Move), circle(targetColor, line[0].Before.King(c.mover.Other()))},
	}
	if c.kingCapture() {
		reason.Kind = missesKingHunt
	}
	return reason, true
}
