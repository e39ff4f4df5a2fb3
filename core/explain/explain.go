// Package explain says what is wrong with a move, by comparing the engine's line after it with the best line.
// It runs no engine. Whatever it says is read from the board, or proved by a small search of every defence.
package explain

import (
	"slices"
	"sync"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// Line is an engine's line, with what further searches have found in it.
type Line struct {
	search.Line
	// Zugzwang, unless zero, counts the moves of the line after which the side to move would do far better if it could pass.
	Zugzwang int
}

// BadMove finds what is wrong with a move in a game's last position, given the
// best play before it and after it. The reply has no moves if the move ended the game.
func BadMove(before record.Record, played board.Move, best, reply Line) Reason {
	c := compare(before, played, best, reply)
	return c.complete(c.reason())
}

// Ending is BadMove for a move that costs next to nothing because the
// game is as good as decided. It finds only a quick end that is missed or allowed.
func Ending(before record.Record, played board.Move, best, reply Line) Reason {
	if best.Score.MateIn == 0 && reply.Score.MateIn == 0 {
		return Reason{}
	}
	c := compare(before, played, best, reply)
	if reason, found := c.firstOf(c.missedKing, c.leftKing, c.allowedShortMate, c.missedShortMate); found {
		return c.complete(reason)
	}
	return c.comingMate()
}

// comparison holds the line that a move leads to and the best line. Both begin before
// the move, and both scores are from the mover's view.
type comparison struct {
	game                   record.Record // up to the move
	mover                  board.Color
	last                   tactics.Line // the move before, if there was one
	played, best           tactics.Line
	playedScore, bestScore search.Score
	// These are lengths of the two lines, or zero.
	playedZugzwang, bestZugzwang int
}

func compare(game record.Record, played board.Move, best, reply Line) comparison {
	before := game.Current()
	mover := before.Turn()
	c := comparison{
		game: game, mover: mover, bestZugzwang: best.Zugzwang,
		played: tactics.Replay(before, slices.Concat([]board.Move{played}, reply.Moves)...), playedScore: reply.Score.For(mover),
		best: tactics.Replay(before, best.Moves...), bestScore: best.Score.For(mover),
	}
	if reply.Zugzwang > 0 {
		c.playedZugzwang = reply.Zugzwang + 1
	}
	if last, exists := game.Entry(game.Len()); exists {
		c.last = tactics.Replay(game.Position(game.Len()-1), last.Move)
	}
	return c
}

// complete fills in the fields that every reason has.
func (c comparison) complete(reason Reason) Reason {
	reason.Mover, reason.Rules = c.mover, c.game.Rules()
	if len(c.best) > 0 {
		reason.Better = moveOf(c.best[0])
	}
	if len(c.best) > 0 && len(c.played) > 0 && !reason.Kind.IsMiss() {
		reason.Purpose = effectOf(c.contrast().Purpose(slices.Concat(reason.Reply.Targets, reason.Targets)))
	}
	return reason
}

const (
	// shortMate is a mate near enough to matter more than any material.
	shortMate = 5
	// endingPieces is the most that an ending has, apart from kings and pawns.
	endingPieces = 4
	// shownPlies is how much of a line is shown when it has no clear end.
	shownPlies = 5
)

// reason returns the first that applies: the end of the game and mates come before material, and that before strategy.
func (c comparison) reason() Reason {
	if len(c.best) == 0 {
		return Reason{Kind: Unexplained}
	}
	gains := sync.OnceValues(c.gains)
	namedTactic, material := func() (Reason, bool) { return c.namedTactic(gains()) }, func() (Reason, bool) { return c.material(gains()) }
	if reason, found := c.firstOf(
		c.missedKing, c.leftKing, c.drawnAtOnce, c.allowedShortMate, c.allowedThreefold, c.missedShortMate, c.allowedDraw, c.allowedChecks,
		c.allowedZugzwang, namedTactic, c.allowedMate, c.missedDraw, c.missedMate, c.missedZugzwang, c.allowedPromotion, c.missedPromotion, c.allowedClearance, material,
		c.allowedPawnEnding, c.allowedQueenTrade, c.strategy,
	); found {
		return reason
	}
	return Reason{Kind: Unexplained, Line: c.best[:min(shownPlies, len(c.best))].Moves(), Shapes: []record.Shape{arrow(betterColor, c.best[0].Move)}}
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

// scoreGap is how much worse the move is than the best one.
func (c comparison) scoreGap() search.Centipawns {
	return c.bestScore.Clamped(search.Decisive) - c.playedScore.Clamped(search.Decisive)
}
