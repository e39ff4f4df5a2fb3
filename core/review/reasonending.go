package review

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
)

func (f fault) kingCapture() bool { return f.best[0].Before.Rules() == board.KingCapture }

// kingTaking returns the capture of the king, if the side to move has one.
func kingTaking(position *board.Position) (tactics.Step, bool) {
	for _, move := range position.AppendTacticalMoves(nil) {
		if position.Captured(move).Kind() == board.King {
			return tactics.Replay(position, move)[0], true
		}
	}
	return tactics.Step{}, false
}

func (f fault) missedKing() (Reason, bool) {
	capture := f.best[0]
	return Reason{
		Kind: MissesKing, Line: f.best[:1].Moves(), Shapes: []record.Shape{arrow(betterInk, capture.Move)},
		Actor: capture.Piece(), Targets: []board.Placed{capture.Victim()},
	}, capture.Victim().Piece.Kind() == board.King
}

func (f fault) leftKing() (Reason, bool) {
	capture, found := kingTaking(f.played[0].After)
	if _, anyway := kingTaking(f.best[0].After); !found || anyway {
		return Reason{}, false
	}
	return Reason{
		Kind: LeavesKing, Line: []board.Move{f.played[0].Move, capture.Move},
		Shapes:      []record.Shape{arrow(threatInk, capture.Move), circle(threatInk, capture.Move.To())},
		ReplyShapes: []record.Shape{circle(threatInk, capture.Move.To())},
		Actor:       capture.Piece(), Targets: []board.Placed{capture.Victim()},
	}, true
}

// isMuchSooner reports whether a mate is worth a word beside one that takes longer.
func isMuchSooner(moves, longer int) bool {
	return moves < longer && (moves == 1 || moves <= shortMate && longer > shortMate)
}

// winsWithin reports whether the move played forces the end as well, even if the engine did not see it.
func (f fault) winsWithin(moves int) bool {
	_, wins := f.played[:1].Win(f.mover, moves)
	return wins
}

func (f fault) allowedShortMate() (Reason, bool) {
	if -f.playedScore.MateIn > shortMate {
		return Reason{}, false
	}
	return f.allowedMate()
}

func (f fault) allowedMate() (Reason, bool) {
	moves := -f.playedScore.MateIn
	if moves <= 0 || f.bestScore.MateIn < 0 && !isMuchSooner(moves, -f.bestScore.MateIn) {
		return Reason{}, false
	}
	line, found := f.played.Win(f.mover.Other(), moves)
	if !found {
		return Reason{}, false
	}
	// A search of a lost position may not see that the best move is mated as soon.
	if _, anyway := f.best[:1].Win(f.mover.Other(), moves); anyway {
		return Reason{}, false
	}
	reason := Reason{
		Kind: AllowsMate, Line: line.Moves(), Moves: line[1:2].SAN(), MateIn: moves,
		Shapes:      []record.Shape{arrow(threatInk, line[1].Move), circle(threatInk, line[0].After.King(f.mover))},
		ReplyShapes: []record.Shape{circle(threatInk, line[0].After.King(f.mover))},
	}
	if f.kingCapture() {
		reason.Kind = AllowsKingHunt
	}
	return reason, true
}

func (f fault) missedShortMate() (Reason, bool) {
	if f.bestScore.MateIn > shortMate {
		return Reason{}, false
	}
	return f.missedMate()
}

func (f fault) missedMate() (Reason, bool) {
	moves := f.bestScore.MateIn
	if moves <= 0 || f.playedScore.MateIn > 0 && !isMuchSooner(moves, f.playedScore.MateIn+1) {
		return Reason{}, false
	}
	line, found := f.best.Win(f.mover, moves)
	if !found || f.winsWithin(moves) {
		return Reason{}, false
	}
	reason := Reason{
		Kind: MissesMate, Line: line.Moves(), Moves: line[:1].SAN(), MateIn: moves,
		Shapes: []record.Shape{arrow(betterInk, line[0].Move), circle(targetInk, line[0].Before.King(f.mover.Other()))},
	}
	if f.kingCapture() {
		reason.Kind = MissesKingHunt
	}
	return reason, true
}
