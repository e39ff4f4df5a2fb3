package review

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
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
	loses = loses && isClear(lost) && !f.losesAnyway(lost) && f.setsApart(lost, theirs, ours)
	misses = misses && !f.isHeldToDraw() && isClear(missed) && !f.winsAnyway(missed, theirs) && f.setsApart(missed, ours, theirs)
	switch {
	case loses && (!misses || lost.Net >= missed.Net):
		return f.lossOf(lost), true
	case misses && f.bestScore.MateIn <= 0: // What is taken on the way to mate is beside the point.
		return f.reasonOf(missed, missed.Motif(), missedKinds, MissesMaterial), true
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
	case haul.Net == tactics.WorthOf(board.Pawn) && haul.Prize[0] == board.Pawn:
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

// winsAnyway reports whether the move played takes the prize itself, wins its
// like, or gets it later other than by a trade. The ledger is the opponent's.
func (f fault) winsAnyway(haul tactics.Haul, played tactics.Ledger) bool {
	move := f.played[0]
	if victim := move.Victim(); victim.Piece != board.NoPiece {
		winsItsLike := !haul.IsPlain() && victim.Piece.Kind() == haul.Prize[0] && tactics.Gain(move.Before, move.Move) > 0
		if victim.Square == haul.PrizeAt(0) || winsItsLike {
			return true
		}
	}
	return played.Shares(haul) && (haul.IsPlain() || haul.Motif().Pattern == tactics.Promotion || -2*played.Net() > haul.Net)
}

// setsApart reports whether a haul is what tells its own line from the other,
// whose ledger is the opposing side's. Either the lines end far enough
// apart, or the other spares the prize and costs nothing like it.
func (f fault) setsApart(haul tactics.Haul, own, other tactics.Ledger) bool {
	meanwhile, spared := other.NetAfter(len(haul.Line)), !other.Shares(haul)
	return f.accountsFor(own.Net()+other.Net()) || spared && (f.accountsFor(haul.Net+other.Net()) || f.accountsFor(haul.Net+meanwhile))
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

func (f fault) lossOf(haul tactics.Haul) Reason {
	played, answer := haul.Line[0], haul.Line[1]
	recaptured := played.Victim().Piece != board.NoPiece && answer.Move.To() == played.Move.To()
	if recaptured && haul.IsPlain() {
		return f.reasonOf(haul, tactics.Motif{}, nil, BadTrade)
	}
	return f.reasonOf(haul, haul.Motif(), allowedKinds, LosesMaterial)
}

func (f fault) reasonOf(haul tactics.Haul, motif tactics.Motif, kinds map[tactics.Pattern]Kind, otherwise Kind) Reason {
	kind, named := kinds[motif.Pattern]
	// These two say that a piece is won outright, and name nothing that is given for it.
	outright := kind == LeavesOutnumbered || kind == MissesFreePiece
	if !named || outright && len(haul.Price) > 0 {
		kind, motif = otherwise, tactics.Motif{At: len(haul.Line) - 1}
	}
	line := haul.Line
	if motif.Pattern == tactics.Promotion {
		line = line[:motif.At+1]
	}
	return Reason{
		Kind: kind, Line: line.Moves(), Shapes: shapesOf(haul, motif, f.played[0].After), ReplyShapes: replyShapesOf(haul, motif),
		Moves: haul.Line[haul.First() : motif.At+1].SAN(), Actor: motif.Actor, Targets: motif.Targets, Unmasker: motif.Unmasker,
		Prize: haul.Prize, Price: haul.Price,
	}
}
