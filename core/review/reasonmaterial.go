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
	// What is won first may be only the start of what is won in all.
	inAll := f.accountsFor(ours.Net() + theirs.Net())
	loses = loses && isClear(lost) && !f.losesAnyway(lost) && (inAll || f.accountsFor(min(lost.Net, theirs.Net())+ours.Net()))
	misses = misses && isClear(missed) && !f.takesAnyway(missed) && (inAll || f.accountsFor(min(missed.Net, ours.Net())+theirs.Net()))
	switch {
	case loses && (!misses || lost.Net >= missed.Net):
		return lossOf(lost), true
	case misses:
		return missOf(missed), true
	default:
		return Reason{}, false
	}
}

// isClear reports whether a haul makes a point that can be followed. Without a
// pattern to name it must be the engine's own, and a mere pawn must fall soon and simply.
func isClear(haul tactics.Haul) bool {
	const pawnPlies, pawnCaptures, piecePlies = 7, 3, 11
	switch plies := len(haul.Line) - haul.First(); {
	case haul.Motif().Pattern != tactics.NoPattern || haul.IsPlain():
		return true
	case haul.Net == tactics.WorthOf(board.Pawn):
		return haul.Foreseen && plies <= pawnPlies && haul.Line[haul.First():].Captures() <= pawnCaptures
	default:
		return (haul.Foreseen || haul.Line[haul.First()].Checks()) && plies <= piecePlies
	}
}

// losesAnyway reports whether the better move allows the like capture, and takes nothing for it.
func (f fault) losesAnyway(haul tactics.Haul) bool {
	if !haul.IsPlain() || len(f.best) < 2 || f.best[0].Victim().Piece != board.NoPiece {
		return false
	}
	here, there := haul.Line[1], f.best[1]
	return here.Victim() == there.Victim() || here.Piece() == there.Piece() && here.Victim().Piece == there.Victim().Piece
}

// takesAnyway reports whether the move played captures the very piece that the better one does.
func (f fault) takesAnyway(haul tactics.Haul) bool {
	return haul.IsPlain() && f.played[0].Victim() == haul.Line[0].Victim()
}

// accountsFor reports whether a difference in material between the two lines
// can be what sets their scores apart. A pawn does not explain a lost game,
// and a queen that hardly moves the score is not really lost.
func (f fault) accountsFor(difference tactics.Worth) bool {
	const pawn, leeway = 100, 5
	material := search.Centipawns(difference) * pawn
	gap := f.bestScore.Clamped(decisive) - f.playedScore.Clamped(decisive)
	return material > 0 && gap <= material*leeway && material <= gap*leeway
}

func lossOf(haul tactics.Haul) Reason {
	played, answer := haul.Line[0], haul.Line[1]
	recaptured := played.Victim().Piece != board.NoPiece && answer.Move.To() == played.Move.To()
	if recaptured && haul.IsPlain() {
		return reasonOf(haul, tactics.Motif{}, nil, BadTrade)
	}
	return reasonOf(haul, haul.Motif(), allowedKinds, LosesMaterial)
}

func missOf(haul tactics.Haul) Reason {
	return reasonOf(haul, haul.Motif(), missedKinds, MissesMaterial)
}

func reasonOf(haul tactics.Haul, motif tactics.Motif, kinds map[tactics.Pattern]Kind, otherwise Kind) Reason {
	kind, named := kinds[motif.Pattern]
	if !named {
		kind, motif = otherwise, tactics.Motif{At: len(haul.Line) - 1}
	}
	line := haul.Line
	if motif.Pattern == tactics.Promotion {
		line = line[:motif.At+1]
	}
	return Reason{
		Kind: kind, Line: line.Moves(), Shapes: shapesOf(haul, motif),
		Moves: haul.Line[haul.First() : motif.At+1].SAN(), Actor: motif.Actor, Targets: motif.Targets,
		Prize: haul.Prize, Price: haul.Price,
	}
}
