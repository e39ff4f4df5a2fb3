package explain

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// Solution says how the side to move wins by a line that is known to be right, as a puzzle's is. The reason has
// the form of a chance that was missed. It is Unexplained if the line neither mates nor wins material.
func Solution(game record.Record, line []board.Move) Reason {
	c := compare(game, board.NoMove, Line{Line: search.Line{Moves: line}}, Line{})
	if len(c.best) == 0 {
		return Reason{Kind: Unexplained}
	}
	c.played = c.best
	reason, moves := Reason{Kind: Unexplained}, (len(c.best)+1)/2
	if mate, mates := c.best.Win(c.mover, moves); mates {
		reason = c.mate(c.mover, mate, (len(mate)+1)/2)
	} else if found, gains := tactics.BalanceOf(c.best, c.mover).Gain(); gains {
		reason = c.tactic(found.Motif(c.last))
		if found.InEngineLine && !found.Promotes() {
			reason.Won, reason.Lost = found.Won, found.Lost
		}
	}
	reason.Mover, reason.Rules, reason.Better = c.mover, game.Rules(), moveOf(c.best[0])
	return reason
}
