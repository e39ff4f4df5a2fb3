package explain

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/strategy"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// tactic returns the reason for a combination, which the move allows or misses.
func (c comparison) tactic(motif tactics.Motif) Reason {
	combination := motif.In
	first := combination.First()
	reason := Reason{
		Kind: kindOf(motif.Pattern, first == 0), Effect: Effect{Idea(motif.Pattern), motif.Attacker, motif.Targets, motif.Square}, Line: combination.Line.Moves(),
		Shapes: shapesOf(combination, motif, c.played[0].After), ReplyShapes: replyShapesOf(combination, motif),
		First: moveOf(combination.Line[first]), Key: moveOf(combination.Line[motif.At]),
	}
	if motif.Pattern == tactics.Promotion {
		promotes := func(move board.Move) bool { return move.To() == motif.Square && move.Promotion() != board.NoKind }
		reason.Line = reason.Line[:slices.IndexFunc(reason.Line, promotes)+1]
	}
	reason.Ignored = first == 1 && c.wasThreatened(combination)
	return reason
}

var captureKinds = map[tactics.Pattern]Kind{
	tactics.Hanging: leavesUndefended, tactics.Loose: leavesUndefended, tactics.UndefendedPawn: leavesUndefended, tactics.Cheaper: leavesToCheaper,
	tactics.Outnumbered: leavesOutnumbered, tactics.NoPattern: LosesMaterial,
}

func kindOf(pattern tactics.Pattern, missed bool) Kind {
	switch kind, plain := captureKinds[pattern]; {
	case plain && !missed:
		return kind
	case kind == leavesUndefended:
		return missesFreePiece
	case plain:
		return MissesMaterial
	default:
		return Idea(pattern).Theme().kind(missed)
	}
}

// wasThreatened reports whether the opponent could have done the same if the mover had passed.
func (c comparison) wasThreatened(combination tactics.Combination) bool {
	move, line := c.played[0], combination.Line[1:]
	passed, canPass := tactics.NullMove(move.Before)
	if !canPass {
		return false
	}
	threat := tactics.Replay(&passed, line.Moves()...)
	if len(threat) < len(line) {
		return false
	}
	for at, step := range threat {
		if step.Victim() != line[at].Victim() && step.Before.IsTactical(step.Move) != line[at].Before.IsTactical(line[at].Move) {
			return false
		}
	}
	if combination.Mates() {
		// It must be the same mate, or its length would be told wrongly.
		moves := (len(line) + 1) / 2
		if move.Before.Rules() == board.KingCapture {
			moves++
		}
		_, mates := threat[:1].Win(c.mover.Other(), moves)
		return mates
	}
	gain, gains := tactics.BalanceOf(threat, c.mover.Other()).Gain()
	return gains && gain.Forces(max(1, combination.Net-1))
}

func (c comparison) allowedZugzwang() (Reason, bool) { return zugzwangIn(c.played, c.playedZugzwang) }

func (c comparison) missedZugzwang() (Reason, bool) { return zugzwangIn(c.best, c.bestZugzwang) }

// byOpposition is the form of zugzwang that the kings make by facing each other.
const byOpposition Idea = "zugzwang.opposition"

// zugzwangIn returns the reason for a line that has zugzwang after so many moves. An odd number is the mover's own chance.
func zugzwangIn(line tactics.Line, length int) (Reason, bool) {
	if length == 0 || length > len(line) {
		return Reason{}, false
	}
	missed, key := length%2 == 1, line[length-1]
	first, color, idea := line[0], betterColor, Idea(tactics.Zugzwang)
	if !missed {
		first, color = line[1], threatColor
	}
	if key.Piece().Piece.Kind() == board.King && strategy.HasOpposition(key.After) {
		idea = byOpposition
	}
	return Reason{
		Kind: idea.Theme().kind(missed), Effect: Effect{Idea: idea}, Line: shown(line, length-1).Moves(),
		First: moveOf(first), Key: moveOf(key), Shapes: []record.Shape{arrow(color, first.Move)},
	}, true
}

// allowedClearance is one that decides the game by its threats, before the line shows it winning anything.
func (c comparison) allowedClearance() (Reason, bool) {
	const decides = 250
	motif, found := tactics.ClearanceBy(c.mover.Other(), c.played)
	if !found || c.scoreGap() < decides || c.playedScore.Clamped(search.Decisive) > -decides/2 || len(c.best) > 1 && c.best[1].Move == c.played[1].Move {
		return Reason{}, false
	}
	reason := c.tactic(motif)
	reason.Line, reason.Ignored = shown(c.played, motif.At+2).Moves(), false
	return reason, true
}
