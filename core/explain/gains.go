package explain

import (
	"slices"

	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/search"
)

// gain is material that one of the two lines wins, and how.
type gain struct {
	tactics.MaterialGain
	motif tactics.Motif
}

func (g gain) isNamed() bool { return g.motif.Pattern != tactics.NoPattern }

// gains returns what the move loses and what it fails to win. Either has a Net of zero
// unless it is what sets the two lines apart.
func (c comparison) gains() (lost, missed gain) {
	theirs, ours := tactics.BalanceOf(c.played, c.mover.Other()), tactics.BalanceOf(c.best, c.mover)
	if found, loses := theirs.Gain(); loses && !c.losesAnyway(found) {
		lost = c.ifDistinct(found, theirs, ours)
	}
	// The move may take something, only to lose as much by a tactic.
	if found, regains := theirs.Regain(); regains && !lost.isNamed() {
		if regained := c.ifDistinct(found, theirs, ours); regained.isNamed() && !regained.motif.Pattern.IsCapture() {
			lost = regained
		}
	}
	if !lost.isNamed() {
		if early, found := c.earlyTactic(); found {
			lost = early
		}
	}
	// Material won on the way to mate is irrelevant.
	if found, misses := ours.Gain(); misses && c.bestScore.MateIn <= 0 && !c.isHeldToDraw() && !c.winsAnyway(found, theirs) {
		missed = c.ifDistinct(found, ours, theirs)
	}
	return lost, missed
}

// earlyTactic finds a tactic with which the reply wins something at once, whatever goes back and forth later.
func (c comparison) earlyTactic() (gain, bool) {
	for _, plies := range []int{4, 6} {
		found, wins := tactics.BalanceOf(c.played[:min(plies, len(c.played))], c.mover.Other()).Gain()
		if !wins || !found.InEngineLine {
			continue
		}
		g := gain{found, found.Motif(c.last)}
		plain := g.motif.Pattern.IsCapture() && g.motif.Pattern != tactics.Hanging
		if g.isNamed() && !plain && g.Net > 1 && !c.isInBothLines(g) && !c.losesAnyway(found) && c.explainsScoreGap(g.Net) {
			g.InEngineLine = false // The line may not end so, and only a proof can say what is won.
			return g, true
		}
	}
	return gain{}, false
}

// ifDistinct keeps a gain if it is the difference between its own line and the other, whose balance is the
// opposing side's. Either the lines end far enough apart, or the other line keeps the piece and loses
// nothing comparable. For a tactic with a name it is enough that the other line lacks it.
func (c comparison) ifDistinct(found tactics.MaterialGain, own, other tactics.Balance) gain {
	g := gain{found, found.Motif(c.last)}
	meanwhile, spared := other.NetAfter(len(g.Line)), !other.WinsSame(found)
	ending := g.Line.End().MinorsAndMajors().Count() <= endingPieces
	tactic := g.isNamed() && !g.motif.Pattern.IsCapture() && (g.Net > 1 || own.Net()+other.Net() > 0 || ending)
	switch {
	case g.isNamed() && (g.Net == 1 && c.isInBothLines(g) || g.First() == 0 && g.motif.In.Line[g.motif.At].Move == c.played[0].Move):
		return gain{}
	case c.explainsScoreGap(own.Net() + other.Net()):
	case spared && !g.IsRegain() && (c.explainsScoreGap(g.Net+other.Net()) || c.explainsScoreGap(g.Net+meanwhile)):
	case tactic && (spared || !c.isInBothLines(g)) && (c.explainsScoreGap(g.Net) || ending && g.Net == 1): // There a pawn may decide the game.
	default:
		return gain{}
	}
	return g
}

// isInBothLines reports whether the move that makes a motif comes early in the other line too.
func (c comparison) isInBothLines(g gain) bool {
	other := c.best
	if g.First() == 0 {
		other = c.played
	}
	key := g.motif.In.Line[g.motif.At]
	return slices.ContainsFunc(other[:min(len(other), g.motif.At+shownPlies)], func(step tactics.Step) bool {
		return step.Move == key.Move && step.Piece() == key.Piece()
	})
}

// losesAnyway reports whether the better move allows a similar capture, and takes nothing for it.
func (c comparison) losesAnyway(gain tactics.MaterialGain) bool {
	if !gain.IsPlainCapture() || len(c.best) < 2 || c.best[0].Victim().Piece != board.NoPiece {
		return false
	}
	here, there := gain.Line[1], c.best[1]
	if victim := here.Victim(); victim.Piece.Kind() == board.Pawn && there.Before.PieceAt(victim.Square) == victim.Piece && tactics.SEEOn(there.Before, victim.Square) > 0 {
		return true
	}
	return here.Victim() == there.Victim() || here.Piece() == there.Piece() && here.Victim().Piece == there.Victim().Piece
}

// winsAnyway reports whether the move played takes the same piece, wins an equal one, or
// gets it later other than by a trade. The balance is the opponent's.
func (c comparison) winsAnyway(gain tactics.MaterialGain, played tactics.Balance) bool {
	move := c.played[0]
	if victim := move.Victim(); victim.Piece != board.NoPiece {
		winsEqual := !gain.IsPlainCapture() && victim.Piece.Kind() == gain.Won[0] && tactics.SEE(move.Before, move.Move) > 0
		if victim.Square == gain.TargetAt(0) || winsEqual {
			return true
		}
	}
	return played.WinsSame(gain) && (gain.IsPlainCapture() || gain.Promotes() || -2*played.Net() > gain.Net)
}

// explainsScoreGap reports whether a difference in material between the two lines can
// explain the gap between their scores. A pawn does not explain a lost game, and a queen
// that hardly moves the score is not really lost.
func (c comparison) explainsScoreGap(difference tactics.Material) bool {
	const pawn, leeway = 100, 5
	material, gap := search.Centipawns(difference)*pawn, c.scoreGap()
	return material > 0 && gap <= material*leeway && material <= gap*leeway
}
