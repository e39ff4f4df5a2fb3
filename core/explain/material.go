package explain

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
)

// namedTactic explains the move by a pattern that it allows or misses. A lost pawn gives way to a greater gain that is missed.
func (c comparison) namedTactic(lost, missed gain) (Reason, bool) {
	switch {
	case lost.isNamed() && (lost.Net > 1 || missed.Net <= 1 || !lost.motif.Pattern.IsCapture() && (!missed.isNamed() || missed.motif.Pattern.IsCapture())):
		return c.gainOf(lost), true
	case missed.isNamed() && (lost.Net <= missed.Net || !isClear(lost.MaterialGain)):
		if race, lost := c.allowedPromotion(); lost && missed.Promotes() {
			return race, true
		}
		return c.gainOf(missed), true
	default:
		return Reason{}, false
	}
}

// material explains the move by what it loses or by what it fails to win, whichever is more.
func (c comparison) material(lost, missed gain) (Reason, bool) {
	loses, misses := lost.Net > 0 && (lost.isNamed() || isClear(lost.MaterialGain)), missed.Net > 0 && isClear(missed.MaterialGain)
	g := missed
	if loses && (!misses || lost.Net >= missed.Net) {
		g = lost
	}
	if !loses && !misses {
		return Reason{}, false
	}
	reason := c.gainOf(g)
	// A slow gain with no cause in sight says less than a feature of the position, and a mere pawn says nothing.
	if merePawn := g.Net == 1 && g.Won[0] == board.Pawn; reason.Idea == "" && reason.Kind != BadTrade && (merePawn || !g.Line[g.First()].IsForcing()) {
		if quiet, found := c.strategy(); found || merePawn {
			return quiet, found
		}
	}
	return reason, true
}

// isClear reports whether a gain is easy enough to follow. Without a named pattern it
// must be in the engine's own line, and a mere pawn must fall soon and simply.
func isClear(gain tactics.MaterialGain) bool {
	const pawnPlies, pawnCaptures, piecePlies = 7, 3, 11
	switch plies := len(gain.Line) - gain.First(); {
	case gain.IsPlainCapture():
		return true
	case gain.Net == tactics.PieceValue(board.Pawn) && gain.Won[0] == board.Pawn:
		return gain.InEngineLine && plies <= pawnPlies && gain.Line[gain.First():].Captures() <= pawnCaptures
	default:
		return (gain.InEngineLine || gain.Line[gain.First()].Checks()) && plies <= piecePlies
	}
}

func (c comparison) gainOf(g gain) Reason {
	reason := c.tactic(g.motif)
	switch {
	case isBadTrade(g):
		reason.Kind, reason.Ignored, reason.Attacker, reason.Targets = BadTrade, false, g.Line[0].Piece(), []board.Placed{g.Line[0].Victim()}
	case !g.isNamed():
		reason = c.unnamed(g, reason)
	}
	// The capture of a hanging piece says all by itself. What is won back is no gain, and a new queen is not won.
	promotes := func(step tactics.Step) bool { return step.Move.Promotion() != board.NoKind }
	if isOutright(g) && reason.Kind != BadTrade || g.IsRegain() || slices.ContainsFunc(g.Line, promotes) {
		return reason
	}
	// What is not proved is told as the line shows it, unless that is another line, or a long one.
	proof := proofOf(g)
	inLine := g.InEngineLine && slices.Equal(g.Line.Moves(), reason.Line) && (proof == SomeForced || isShort(g))
	if proof == AllForced || inLine {
		reason.Won, reason.Lost, reason.Proof = g.Won, g.Lost, proof
	}
	return reason
}

// isBadTrade reports whether the move takes something, and loses more by the plain recapture. A piece given for a pawn simply hangs.
func isBadTrade(g gain) bool {
	took := g.Line[0].Victim().Piece.Kind()
	if g.First() == 0 || took == board.NoKind || g.Line[1].Move.To() != g.Line[0].Move.To() || !g.IsPlainCapture() {
		return false
	}
	return !g.isNamed() || g.motif.Pattern == tactics.Hanging && took != board.Pawn
}

// isOutright reports whether a plain capture wins just its victim, or takes a piece that hangs.
func isOutright(g gain) bool {
	return g.motif.Pattern == tactics.Hanging || g.motif.Pattern.IsCapture() && len(g.Lost) == 0 && slices.Equal(g.Won, []board.Kind{g.motif.Targets[0].Piece.Kind()})
}

// isShort allows one more move to a line that begins with force and wins a piece.
func isShort(g gain) bool {
	const plies = 6
	return len(g.Line) <= plies || len(g.Line) <= plies+2 && g.Won[0] != board.Pawn && g.Line[g.First()].IsForcing()
}

func proofOf(g gain) Proof {
	switch {
	case g.Forces(g.Net):
		return AllForced
	case g.Net > 1 && g.Forces(1):
		return SomeForced
	default:
		return InLine
	}
}

// unnamed says how a gain with no pattern begins. Failing that, it names the piece that falls.
func (c comparison) unnamed(g gain, plain Reason) Reason {
	first := g.First()
	stake := g.TargetAt(first)
	if point, found := c.contrast().Cause(first == 0, stake); found {
		reason := c.feature(point)
		if len(plain.Line) > point.At {
			reason.Line = plain.Line
		}
		return reason
	}
	if stake == board.NoSquare { // The gain is a promotion.
		return c.tactic(tactics.PromotionBy(g.Line[:g.Key()+1]))
	}
	plain.Targets = []board.Placed{{Piece: g.Line[first].Before.PieceAt(stake), Square: stake}}
	if plain.Ignored {
		plain.Kind = IgnoresThreat
	}
	return plain
}
