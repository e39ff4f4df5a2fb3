package play

import (
	"slices"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/boardpane"
)

// describePlayer says who has a side, what they have captured, and their lead in points.
func describePlayer(game record.Record, names record.Names, players record.Players, side board.Color) boardpane.Player {
	player := boardpane.Player{Name: text.Player(names, players, side), Captured: capturedBy(side, game)}
	if players[side].Kind == record.BuiltIn {
		player.Strength = text.Strength(players[side].Rating)
	}
	if points := core.ScoreOf(game.Current()).Lead(side); points > 0 {
		player.Lead = "+" + points.String()
	}
	return player
}

func capturedBy(side board.Color, game record.Record) (captured []board.Piece) {
	for _, entry := range game.Entries() {
		if entry.Mover == side && entry.Captured != board.NoPiece {
			captured = append(captured, entry.Captured)
		}
	}
	slices.Sort(captured)
	return captured
}
