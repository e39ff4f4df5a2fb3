package explain

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/record"
	"rookery/core/search"
)

// throwsWinAway reports whether the move turns an advantage into a dead level score.
func (c comparison) throwsWinAway() bool {
	return c.playedScore.IsDraw() && c.bestScore.Clamped(search.Decisive) > 0
}

// isHeldToDraw reports whether the mover is left with a draw although well ahead in material.
func (c comparison) isHeldToDraw() bool {
	return c.throwsWinAway() && tactics.Lead(c.played.End(), c.mover) >= tactics.PieceValue(board.Knight)
}

// upToThreefold returns the start of a line, if it soon brings a position about
// for the third time in the game.
func (c comparison) upToThreefold(line tactics.Line) tactics.Line {
	const soon = 6
	game := c.game
	for at, step := range line[:min(soon, len(line))] {
		var err error
		game, err = game.Play(step.Move.Request())
		if err != nil {
			return nil
		}
		if game.OutcomeByRules().Reason == record.Repetition {
			return line[:at+1]
		}
	}
	return nil
}

func (c comparison) drawnAtOnce() (Reason, bool) {
	line, rule := c.played[:1].Draw()
	// A recorded game may have played on past a repetition, and then the score has another cause.
	if rule == record.Undecided && c.throwsWinAway() && len(c.upToThreefold(c.played[:1])) > 0 {
		rule = record.Repetition
	}
	reason := Reason{Kind: AllowsDraw, Draw: rule, Line: c.played[:1].Moves()}
	if rule == record.Stalemate {
		reason.Kind, reason.Shapes = givesStalemate, []record.Shape{circle(threatColor, line.End().King(c.mover.Other()))}
	}
	return reason, rule != record.Undecided
}

// allowedThreefold tries every reply, and not only the engine's line, which may stop short or put the draw off.
func (c comparison) allowedThreefold() (Reason, bool) {
	if !c.throwsWinAway() {
		return Reason{}, false
	}
	move := c.played[0]
	for _, reply := range move.After.AppendMoves(nil) {
		if line := c.upToThreefold(tactics.Replay(move.Before, move.Move, reply)); len(line) > 1 {
			return drawAllowedBy(line, record.Repetition), true
		}
	}
	if line := c.upToThreefold(c.played); len(line) > 1 {
		return drawAllowedBy(line, record.Repetition), true
	}
	return Reason{}, false
}

func drawAllowedBy(line tactics.Line, rule record.Reason) Reason {
	return Reason{Kind: AllowsDraw, Draw: rule, Line: line.Moves(), First: moveOf(line[1]), Shapes: []record.Shape{arrow(threatColor, line[1].Move)}}
}

func (c comparison) allowedDraw() (Reason, bool) {
	if !c.throwsWinAway() {
		return Reason{}, false
	}
	line, rule := drawIn(c.played, c.mover.Other())
	if len(line) < 2 {
		return Reason{}, false
	}
	reason := drawAllowedBy(line, rule)
	if rule == record.Repetition && line[1].ForcesPerpetual() {
		reason.Kind = AllowsPerpetual
	}
	return reason, true
}

// drawingChecks is the idea of checks that the engine sees no way out of, though its line ends before they repeat.
const drawingChecks Idea = "attack.drawing-checks"

func (c comparison) allowedChecks() (Reason, bool) {
	const plies, fewest = 10, 3
	checks := func(line tactics.Line) int {
		return len(slices.DeleteFunc(slices.Clone(line[:min(plies, len(line))]), func(s tactics.Step) bool { return s.Mover() == c.mover || !s.Checks() }))
	}
	if !c.throwsWinAway() || c.kingCapture() || checks(c.played) < fewest || !c.played[1].Checks() || c.played[:min(plies, len(c.played))].Captures() > 1 {
		return Reason{}, false
	}
	reason := drawAllowedBy(c.played[:min(plies, len(c.played))], record.Undecided)
	reason.Kind, reason.Idea, reason.SelfInflicted = AllowsPerpetual, drawingChecks, true
	return reason, true
}

func (c comparison) missedDraw() (Reason, bool) {
	if !c.bestScore.IsDraw() || c.playedScore.Clamped(search.Decisive) >= 0 {
		return Reason{}, false
	}
	line, rule := c.upToThreefold(c.best), record.Repetition
	if len(line) == 0 {
		line, rule = drawIn(c.best, c.mover)
	}
	reason := Reason{Kind: missesDraw, Draw: rule, Line: line.Moves(), Shapes: []record.Shape{arrow(betterColor, c.best[0].Move)}}
	if rule == record.Repetition && len(line) > 1 && line[0].ForcesPerpetual() {
		reason.Kind = missesPerpetual
	}
	return reason, len(line) > 0
}

// drawIn returns the line up to a draw that a side soon brings about, if there
// is one. A repetition counts only if each of the side's moves is a check: in
// any level position an engine may just shuffle its pieces.
func drawIn(line tactics.Line, side board.Color) (tactics.Line, record.Reason) {
	const soon = 12
	checking := slices.IndexFunc(line, func(step tactics.Step) bool { return step.Mover() == side && !step.Checks() })
	if checking < 0 {
		checking = len(line)
	}
	drawn, rule := line[:min(max(soon, checking), len(line))].Draw()
	if rule == record.Repetition && len(drawn) > checking {
		return nil, record.Undecided
	}
	return drawn, rule
}
