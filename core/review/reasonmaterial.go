package review

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
	"rookery/core/search"
)

var allowedKinds = map[tactics.Pattern]Kind{
	tactics.Undefended: leavesUndefended, tactics.Cheaper: leavesToCheaper, tactics.Outnumbered: leavesOutnumbered,
	tactics.PinnedDefender: pinnedDefender, tactics.Fork: AllowsFork, tactics.Pin: allowsPin, tactics.Skewer: allowsSkewer,
	tactics.Discovery: AllowsDiscovery, tactics.Trap: AllowsTrap, tactics.MateThreat: allowsMateThreat, tactics.Promotion: allowsPromotion,
}

var missedKinds = map[tactics.Pattern]Kind{
	tactics.Undefended: missesFreePiece, tactics.Fork: missesFork, tactics.Pin: missesPin, tactics.Skewer: missesSkewer,
	tactics.Discovery: MissesDiscovery, tactics.Trap: missesTrap, tactics.Promotion: missesPromotion,
}

// material explains the move by what it loses or by what it fails to win, whichever is more.
func (c comparison) material() (Reason, bool) {
	theirs, ours := tactics.BalanceOf(c.played, c.mover.Other()), tactics.BalanceOf(c.best, c.mover)
	lost, loses := theirs.Gain()
	missed, misses := ours.Gain()
	loses = loses && isClear(lost) && !c.losesAnyway(lost) && c.distinguishes(lost, theirs, ours)
	misses = misses && !c.isHeldToDraw() && isClear(missed) && !c.winsAnyway(missed, theirs) && c.distinguishes(missed, ours, theirs)
	switch {
	case loses && (!misses || lost.Net >= missed.Net):
		return c.lossOf(lost), true
	case misses && c.bestScore.MateIn <= 0: // Material won on the way to mate is irrelevant.
		return c.reasonOf(missed, missed.Motif(), missedKinds, MissesMaterial), true
	default:
		return Reason{}, false
	}
}

// isClear reports whether a gain is easy enough to follow. Without a named pattern it
// must be in the engine's own line, and a mere pawn must fall soon and simply.
func isClear(gain tactics.MaterialGain) bool {
	const pawnPlies, pawnCaptures, piecePlies = 7, 3, 11
	switch plies := len(gain.Line) - gain.First(); {
	case gain.Motif().Pattern != tactics.NoPattern || gain.IsPlainCapture():
		return true
	case gain.Net == tactics.PieceValue(board.Pawn) && gain.Won[0] == board.Pawn:
		return gain.InEngineLine && plies <= pawnPlies && gain.Line[gain.First():].Captures() <= pawnCaptures
	default:
		return (gain.InEngineLine || gain.Line[gain.First()].Checks()) && plies <= piecePlies
	}
}

// losesAnyway reports whether the better move allows a similar capture, and takes nothing for it.
func (c comparison) losesAnyway(gain tactics.MaterialGain) bool {
	if !gain.IsPlainCapture() || len(c.best) < 2 || c.best[0].Victim().Piece != board.NoPiece {
		return false
	}
	here, there := gain.Line[1], c.best[1]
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
	return played.WinsSame(gain) && (gain.IsPlainCapture() || gain.Motif().Pattern == tactics.Promotion || -2*played.Net() > gain.Net)
}

// distinguishes reports whether a gain is the difference between its own line and the
// other, whose balance is the opposing side's. Either the lines end far enough apart, or
// the other line keeps the piece and loses nothing comparable.
func (c comparison) distinguishes(gain tactics.MaterialGain, own, other tactics.Balance) bool {
	meanwhile, spared := other.NetAfter(len(gain.Line)), !other.WinsSame(gain)
	return c.explainsScoreGap(own.Net()+other.Net()) || spared && (c.explainsScoreGap(gain.Net+other.Net()) || c.explainsScoreGap(gain.Net+meanwhile))
}

// explainsScoreGap reports whether a difference in material between the two lines can
// explain the gap between their scores. A pawn does not explain a lost game, and a queen
// that hardly moves the score is not really lost.
func (c comparison) explainsScoreGap(difference tactics.Material) bool {
	const pawn, leeway = 100, 5
	material := search.Centipawns(difference) * pawn
	gap := c.bestScore.Clamped(decisive) - c.playedScore.Clamped(decisive)
	return material > 0 && gap <= material*leeway && material <= gap*leeway
}

func (c comparison) lossOf(gain tactics.MaterialGain) Reason {
	played, answer := gain.Line[0], gain.Line[1]
	recaptured := played.Victim().Piece != board.NoPiece && answer.Move.To() == played.Move.To()
	if recaptured && gain.IsPlainCapture() {
		return c.reasonOf(gain, tactics.Motif{}, nil, BadTrade)
	}
	return c.reasonOf(gain, gain.Motif(), allowedKinds, LosesMaterial)
}

func (c comparison) reasonOf(gain tactics.MaterialGain, motif tactics.Motif, kinds map[tactics.Pattern]Kind, otherwise Kind) Reason {
	kind, named := kinds[motif.Pattern]
	// These two say that a piece is won outright, and name nothing that is given for it.
	outright := kind == leavesOutnumbered || kind == missesFreePiece
	if !named || outright && len(gain.Lost) > 0 {
		kind, motif = otherwise, tactics.Motif{At: len(gain.Line) - 1}
	}
	line := gain.Line
	if motif.Pattern == tactics.Promotion {
		line = line[:motif.At+1]
	}
	return Reason{
		Kind: kind, Line: line.Moves(), Shapes: shapesOf(gain, motif, c.played[0].After), ReplyShapes: replyShapesOf(gain, motif),
		Moves: gain.Line[gain.First() : motif.At+1].SAN(), Attacker: motif.Attacker, Targets: motif.Targets, Discoverer: motif.Discoverer,
		Won: gain.Won, Lost: gain.Lost,
	}
}
