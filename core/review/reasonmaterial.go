package review

import (
	"rookery/core/board"
	"rookery/core/review/internal/tactics"
	"rookery/core/search"
)

var allowedKinds = map[tactics.Pattern]Kind{
	tactics.Undefended: LeavesUndefended, tactics.Cheaper: LeavesToCheaper, tactics.Outnumbered: LeavesOutnumbered,
	tactics.PinnedDefender: PinnedDefender, tactics.Fork: AllowsFork, tactics.Pin: AllowsPin, tactics.Skewer: AllowsSkewer,
	tactics.Discovery: AllowsDiscovery, tactics.Trap: AllowsTrap, tactics.MateThreat: AllowsMateThreat, tactics.Promotion: AllowsPromotion,
}

var missedKinds = map[tactics.Pattern]Kind{
	tactics.Undefended: MissesFreePiece, tactics.Fork: MissesFork, tactics.Pin: MissesPin, tactics.Skewer: MissesSkewer,
	tactics.Discovery: MissesDiscovery, tactics.Trap: MissesTrap, tactics.Promotion: MissesPromotion,
}

// material blames the move for what it loses or for what it fails to win, whichever is more.
func (f fault) material() (Reason, bool) {
	theirs, ours := tactics.Count(f.played, f.mover.Other()), tactics.Count(f.best, f.mover)
	lost, loses := theirs.Haul()
	missed, misses := ours.Haul()
	loses = loses && f.accountsFor(min(lost.Net, theirs.Net())+ours.Net())
	misses = misses && f.accountsFor(min(missed.Net, ours.Net())+theirs.Net())
	switch {
	case loses && (!misses || lost.Net >= missed.Net):
		return lossOf(lost), true
	case misses:
		return missOf(missed), true
	default:
		return Reason{}, false
	}
}

// accountsFor reports whether a difference in material between the two lines
// can be what sets their scores apart. A pawn does not explain a lost game,
// and a queen that hardly moves the score is not really lost.
func (f fault) accountsFor(difference tactics.Worth) bool {
	const pawn, leeway = 100, 6
	material := search.Centipawns(difference) * pawn
	gap := f.bestScore.Clamped(decisive) - f.playedScore.Clamped(decisive)
	return material > 0 && gap <= material*leeway && material <= gap*leeway
}

func lossOf(haul tactics.Haul) Reason {
	played, answer := haul.Line[0], haul.Line[1]
	recaptured := played.Victim().Piece != board.NoPiece && answer.Move.To() == played.Move.To()
	if motif := haul.Motif(); !recaptured || !haul.IsPlain() {
		return reasonOf(haul, motif, allowedKinds, LosesMaterial)
	}
	return reasonOf(haul, tactics.Motif{}, nil, BadTrade)
}

func missOf(haul tactics.Haul) Reason {
	return reasonOf(haul, haul.Motif(), missedKinds, MissesMaterial)
}

func reasonOf(haul tactics.Haul, motif tactics.Motif, kinds map[tactics.Pattern]Kind, otherwise Kind) Reason {
	kind, named := kinds[motif.Pattern]
	if !named {
		kind, motif = otherwise, tactics.Motif{At: len(haul.Line) - 1}
	}
	return Reason{
		Kind: kind, Line: haul.Line.Moves(), Shapes: shapesOf(haul, motif),
		Moves: haul.Line[haul.First() : motif.At+1].SAN(), Actor: motif.Actor, Targets: motif.Targets,
		Prize: haul.Prize, Price: haul.Price,
	}
}
