package review

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// Reason says what is wrong with a move. Each kind sets the fields that it needs.
type Reason struct {
	Kind Kind
	// Better is the move to prefer, in SAN.
	Better string
	// Line demonstrates the reason, from the position before the move. It begins with the
	// move itself if that allowed something, and otherwise with the better move.
	Line []board.Move
	// Shapes show it on the board as it stands after the move. They give the
	// better move away only if Line begins with it.
	Shapes []record.Shape
	// ReplyShapes show what the move allowed once the reply is on the board too.
	ReplyShapes []record.Shape

	// Mover is the side that played the move.
	Mover board.Color
	// MoveNumber is the number of the move, and so of the better one.
	MoveNumber int
	// Moves, in SAN, lead from the reply or the better move to the key move of the tactic.
	Moves []string
	// Attacker is the piece that attacks, and Targets what it attacks, the nearer
	// or greater first. They are given where they stand when the tactic is on the board.
	Attacker board.Placed
	Targets  []board.Placed
	// Discoverer is the piece that moves out of the attacker's way in a discovered
	// attack. A second target is what it attacks itself.
	Discoverer board.Placed
	// Won is what the side with the tactic takes, and Lost what it gives up for that. Even
	// trades are left out, and the most valuable piece comes first.
	Won, Lost []board.Kind
	// MateIn counts the winner's moves, the capture of a king among them.
	MateIn int
	// Draw is the rule that draws the game, if the line shows one.
	Draw record.Reason
}

// Explain finds what is wrong with a move in a game's last position, given the
// best play before it and after it. The reply has no moves if the move ended the game.
// The first reason that applies wins: the end of the game and mates come before material.
func Explain(before record.Record, played board.Move, best, reply search.Line) Reason {
	c := compare(before, played, best, reply)
	return c.complete(c.reason())
}

// explainEnding is Explain for a move that costs next to nothing because the
// game is as good as decided. It finds only a quick end that is missed or allowed.
func explainEnding(before record.Record, played board.Move, best, reply search.Line) Reason {
	if best.Score.MateIn == 0 && reply.Score.MateIn == 0 {
		return Reason{}
	}
	c := compare(before, played, best, reply)
	if reason, found := c.firstOf(c.missedKing, c.leftKing, c.allowedShortMate, c.missedShortMate); found {
		return c.complete(reason)
	}
	return Reason{}
}

func compare(game record.Record, played board.Move, best, reply search.Line) comparison {
	before := game.Current()
	mover := before.Turn()
	return comparison{
		game: game, mover: mover, number: before.FullMove(),
		played: tactics.Replay(before, append([]board.Move{played}, reply.Moves...)...), playedScore: reply.Score.For(mover),
		best: tactics.Replay(before, best.Moves...), bestScore: best.Score.For(mover),
	}
}

// complete fills in the fields that every reason has.
func (c comparison) complete(reason Reason) Reason {
	reason.Mover, reason.MoveNumber = c.mover, c.number
	if len(c.best) > 0 {
		reason.Better = c.best[:1].SAN()[0]
	}
	return reason
}

// comparison holds the line that a move leads to and the best line. Both begin before
// the move, and both scores are from the mover's view.
type comparison struct {
	game                   record.Record // up to the move
	mover                  board.Color
	number                 int
	played, best           tactics.Line
	playedScore, bestScore search.Score
}

const (
	// shortMate is a mate near enough to matter more than any material.
	shortMate = 5
	// unexplainedPlies is how much of the best line is shown when no reason is found.
	unexplainedPlies = 5
)

func (c comparison) reason() Reason {
	if len(c.best) == 0 {
		return Reason{Kind: Unexplained}
	}
	if reason, found := c.firstOf(
		c.missedKing, c.leftKing, c.drawnAtOnce, c.allowedMate, c.allowedThreefold, c.missedShortMate, c.allowedDraw,
		c.material, c.missedDraw, c.missedMate, c.allowedQueening, c.missedQueening, c.allowedPawnEnding, c.allowedQueenTrade,
	); found {
		return reason
	}
	return Reason{Kind: Unexplained, Line: c.best[:min(unexplainedPlies, len(c.best))].Moves(), Shapes: []record.Shape{arrow(betterColor, c.best[0].Move)}}
}

// firstOf returns the first reason that is found. The best move and one that wins at once have none.
func (c comparison) firstOf(finders ...func() (Reason, bool)) (Reason, bool) {
	if len(c.played) == 0 || len(c.best) == 0 || c.played[0].Move == c.best[0].Move || c.winsWithin(1) {
		return Reason{}, false
	}
	for _, find := range finders {
		if reason, found := find(); found {
			return reason, true
		}
	}
	return Reason{}, false
}
