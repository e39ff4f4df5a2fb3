package text

import (
	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
)

// Winner says who won a decided game, as in "White wins".
func Winner(o record.Outcome) string {
	if winner, won := o.Winner.Color(); won {
		return Format("winner.win", Args{"Side": Side(winner)})
	}
	return Get("winner.draw")
}

// WinnerAmong is Winner, except that it speaks to a player who had one side only.
func WinnerAmong(players record.Players, o record.Outcome) string {
	switch winner, won := o.Winner.Color(); {
	case !won || !players.HasOpponent():
		return Winner(o)
	case !players[winner].IsLocal():
		return Get("winner.you-lost")
	default:
		return Get("winner.you-won")
	}
}

// Reason says, as a sentence, why a decided game ended.
func Reason(game record.Record) string {
	winner, won := game.Outcome().Winner.Color()
	if !won {
		winner = game.Current().Turn().Other()
	}
	// Either side may resign, whoever is to move.
	if game.Outcome().Reason == record.ResignationUnwinnable && game.CouldWin(winner) {
		winner = winner.Other()
	}
	return Format("reason."+Key(game.Outcome().Reason), Args{"Winner": Side(winner), "Loser": Side(winner.Other())})
}

// Lead says who is ahead on points in a running game.
func Lead(score core.Score) string { return onPoints(score, "points.leads") }

// WinOnPoints says who wins a stopped game on points.
func WinOnPoints(score core.Score) string { return onPoints(score, "points.wins") }

func onPoints(score core.Score, ahead Key) string {
	leader, leads := score.Leader().Color()
	if !leads {
		return Get("points.even")
	}
	return Format(ahead, Args{"Side": Side(leader), "Points": score.Lead(leader).String()})
}

// Turn says whose move it is.
func Turn(c board.Color) string { return Format("turn", Args{"Side": Side(c)}) }
