package remote

import (
	"rookery/core/record"
	"rookery/core/store"
)

// These compare the guest's copy of a game, ours, with the host's, theirs.

// agrees reports whether the host's game is ours, give or take what may have been on its way: a move or a
// resignation of either player, a fallen flag, and what the guest has consented to.
func agrees(ours, theirs *store.Game) bool {
	if ours.Players != theirs.Players || ours.Control != theirs.Control || ours.Record.Position(0).FEN() != theirs.Record.Position(0).FEN() ||
		ours.Record.Rules() != theirs.Record.Rules() || ours.Link.Round != theirs.Link.Round {
		return false
	}
	return ours.Players.IsWatched() || movesAgree(ours, theirs) && outcomesAgree(ours, theirs)
}

func movesAgree(ours, theirs *store.Game) bool {
	common, consent := commonPlies(ours.Record, theirs.Record), ours.Link.Consent
	for _, entry := range theirs.Record.Entries()[common:] {
		if ours.Players[entry.Mover].IsLocal() { // Only the guest makes the guest's moves.
			return false
		}
	}
	if theirs.Link.Takebacks != ours.Link.Takebacks {
		return theirs.Link.Takebacks == ours.Link.Takebacks+1 && consent.Takeback && common >= consent.BackTo
	}
	return common == ours.Record.Len() || lacksMove(ours, theirs)
}

func outcomesAgree(ours, theirs *store.Game) bool {
	mine, outcome := ours.Record.Outcome(), theirs.Record.Outcome()
	winner, _ := outcome.Winner.Color()
	switch {
	case ours.Link.Settled:
		return outcome == mine && theirs.Record.Len() == ours.Record.Len()
	case mine.Reason.ByMove() && theirs.Link.Takebacks == ours.Link.Takebacks && theirs.Record.Len() > ours.Record.Len():
		return false
	case outcome.Reason == record.Agreement:
		return ours.Link.Consent.Draw
	case outcome.Reason == record.Resignation:
		return ours.Players[winner].IsLocal() || isResignation(mine)
	case outcome.Reason == record.ResignationUnwinnable:
		_, hostSide := ours.Players.Opponent()
		return !theirs.Record.CouldWin(hostSide.Other()) || isResignation(mine)
	default:
		return true
	}
}

// lacksMove reports whether the host's game is ours without the guest's last move.
func lacksMove(ours, theirs *store.Game) bool {
	last, moved := ours.Record.Entry(ours.Record.Len())
	return moved && ours.Players[last.Mover].IsLocal() && theirs.Link.Takebacks == ours.Link.Takebacks &&
		theirs.Record.Len() == ours.Record.Len()-1 && commonPlies(ours.Record, theirs.Record) == theirs.Record.Len()
}

// lacksResignation reports whether the guest has resigned a game that the host still has running.
func lacksResignation(ours, theirs *store.Game) bool {
	return isResignation(ours.Record.Outcome()) && !theirs.Record.Outcome().Decided() && !ours.Players.IsWatched()
}

func isResignation(outcome record.Outcome) bool {
	return outcome.Reason == record.Resignation || outcome.Reason == record.ResignationUnwinnable
}

func commonPlies(a, b record.Record) (common record.Ply) {
	ours, theirs := a.Entries(), b.Entries()
	for int(common) < min(len(ours), len(theirs)) && ours[common].Move == theirs[common].Move {
		common++
	}
	return common
}
