package console

import (
	"strings"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/remote"
	"rookery/core/store"
)

// Scripts rely on the lines in this file, so they stay in English and out of
// the catalogue.

const errorPrefix = "[ERROR] "

var sideNames = [...]string{board.White: "White", board.Black: "Black"}

func roomLine(number store.Number) string { return "Room " + number.String() }

func invitationLine(invitation remote.Invitation) string { return "Invitation: " + invitation.String() }

func boardLines(position *board.Position) []string {
	var lines []string
	for fromTop := range board.Rank(8) {
		rank := 7 - fromTop
		var row strings.Builder
		for file := range board.File(8) {
			row.WriteString(pieceLetter(position.PieceAt(board.At(file, rank))))
		}
		lines = append(lines, row.String()+"  "+rank.String())
	}
	return append(lines, "", "abcdefgh")
}

// pieceLetter gives Black the capitals, the reverse of FEN.
func pieceLetter(piece board.Piece) string {
	if piece.Color() == board.Black {
		return piece.Kind().Letter()
	}
	return strings.ToLower(piece.Kind().Letter())
}

func turnLine(side board.Color) string { return sideNames[side] + " to move" }

func pointsLines(score core.Score) []string {
	lines := make([]string, len(score))
	for side, tally := range score {
		lines[side] = sideNames[side] + ": " + tally.Total().String()
	}
	return lines
}

func resultLine(outcome record.Outcome, onPoints record.Winner) string {
	return "Result: " + outcome.Result() + " (" + resultReason(outcome, onPoints) + ")"
}

func resultReason(outcome record.Outcome, onPoints record.Winner) string {
	winner, _ := outcome.Winner.Color()
	switch outcome.Reason {
	case record.Undecided:
		if leader, leads := onPoints.Color(); leads {
			return "stopped, " + sideNames[leader] + " wins on points"
		}
		return "stopped, even on points"
	case record.KingCaptured:
		return sideNames[winner] + " captured the king"
	case record.Checkmate:
		return "checkmate"
	case record.Resignation:
		return sideNames[winner.Other()] + " resigned"
	case record.ResignationUnwinnable:
		return "resigned against insufficient material"
	case record.Timeout:
		return sideNames[winner.Other()] + " ran out of time"
	case record.TimeoutUnwinnable:
		return "out of time against insufficient material"
	case record.NoMoves:
		return "no move possible"
	case record.Stalemate:
		return "stalemate"
	case record.Repetition:
		return "threefold repetition"
	case record.FiftyMoves:
		return "50-move rule"
	case record.InsufficientMaterial:
		return "insufficient material"
	case record.Agreement:
		return "draw agreed"
	}
	return string(outcome.Reason)
}
