package match

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

const (
	wonScore   search.Centipawns = 600
	wonPlies   record.Ply        = 2 * 3
	drawnScore search.Centipawns = 10
	drawnPlies record.Ply        = 2 * 8
	// drawnAfter is a move number: earlier, a level score says little.
	drawnAfter = 35
)

// adjudicator counts the plies in a row for which both engines have seen a win or a draw.
type adjudicator struct {
	won   [2]record.Ply // by colour
	drawn record.Ply
}

func (a *adjudicator) update(moveNumber int, lines []search.Line) {
	before := *a
	*a = adjudicator{}
	if len(lines) == 0 {
		return
	}
	switch score := lines[0].Score.For(board.White).Clamped(wonScore); {
	case score == wonScore:
		a.won[board.White] = before.won[board.White] + 1
	case score == -wonScore:
		a.won[board.Black] = before.won[board.Black] + 1
	case moveNumber > drawnAfter && max(score, -score) <= drawnScore:
		a.drawn = before.drawn + 1
	}
}

func (a *adjudicator) outcome() record.Outcome {
	switch {
	case a.won[board.White] >= wonPlies:
		return record.Outcome{Reason: record.Resignation, Winner: record.WhiteWins}
	case a.won[board.Black] >= wonPlies:
		return record.Outcome{Reason: record.Resignation, Winner: record.BlackWins}
	case a.drawn >= drawnPlies:
		return record.Outcome{Reason: record.Agreement}
	default:
		return record.Outcome{}
	}
}
