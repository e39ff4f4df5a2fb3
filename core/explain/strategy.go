package explain

import (
	"rookery/core/board"
	"rookery/core/internal/strategy"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// Effect is what a move does. It has no Idea if there is nothing to say.
type Effect struct {
	Idea Idea
	// Attacker is the piece that acts, and Targets are what it acts on, the nearer
	// or greater first. They are given where they stand when the idea is on the board.
	Attacker board.Placed
	Targets  []board.Placed
	// Square is the one that the idea is about, or one on its file.
	Square board.Square
}

func (c comparison) contrast() strategy.Contrast {
	return strategy.Contrast{Played: c.played, Best: c.best, Last: c.last, Gap: c.scoreGap(), Lead: c.bestScore.Clamped(search.Decisive)}
}

// strategy explains a move by a feature of the position.
func (c comparison) strategy() (Reason, bool) {
	point, found := c.contrast().Point()
	if !found {
		return Reason{}, false
	}
	if point.Feature == strategy.Sacrifice {
		if motif, hangs := tactics.HangingAfter(c.played); hangs {
			reason := c.tactic(motif)
			reason.Line = shown(c.played, motif.At).Moves()
			return reason, true
		}
	}
	return c.feature(point), true
}

func (c comparison) feature(point strategy.Point) Reason {
	line, first, color := c.played, 1, threatColor
	if point.Missed {
		line, first, color = c.best, 0, betterColor
	}
	idea := Idea(point.Feature)
	reason := Reason{
		Kind: idea.Theme().kind(point.Missed), Effect: effectOf(point), SelfInflicted: point.SelfInflicted, Line: shown(line, point.At).Moves(),
		Key: moveOf(line[point.At]),
	}
	if point.Reply != nil {
		reason.Reply = effectOf(*point.Reply)
	}
	if first < len(line) {
		reason.First, reason.Shapes = moveOf(line[first]), []record.Shape{arrow(color, line[first].Move)}
	}
	// Pieces that a later move acts on may stand elsewhere on the board that is shown.
	for _, target := range point.Targets {
		if c.played[0].After.PieceAt(target.Square) == target.Piece {
			reason.Shapes = append(reason.Shapes, circle(targetColor, target.Square))
		}
	}
	if point.Feature == strategy.Capture && !point.Missed && point.At == 1 && c.couldTake(line[1]) {
		reason.Kind, reason.Ignored = IgnoresThreat, true
	}
	return reason
}

// couldTake reports whether a reply would have won its victim before the move too.
func (c comparison) couldTake(reply tactics.Step) bool {
	passed, canPass := tactics.NullMove(c.played[0].Before)
	return canPass && passed.Allows(reply.Move) && passed.Captured(reply.Move) == reply.Victim().Piece && tactics.SEE(&passed, reply.Move) > 0
}

// shown cuts a line a little after one of its steps, but not in the middle of an exchange.
func shown(line tactics.Line, at int) tactics.Line {
	length := min(len(line), at+shownPlies)
	for length < len(line) && line[length].Victim().Piece != board.NoPiece {
		length++
	}
	return line[:length]
}

func effectOf(point strategy.Point) Effect {
	return Effect{Idea(point.Feature), point.Piece, point.Targets, point.Square}
}
