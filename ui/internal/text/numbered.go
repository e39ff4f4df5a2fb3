package text

import (
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// Numbered writes a move with its number, as in "12. Nf3" or "12… Nf6".
func Numbered(before *board.Position, move board.Move) string {
	return AtTurn(record.TurnOf(before), before.SAN(move))
}

// AtTurn writes a move with its number, as Numbered does, though it need not be legal.
func AtTurn(turn record.Turn, move string) string {
	return strconv.Itoa(turn.Number) + [2]string{board.White: ". ", board.Black: "… "}[turn.Side] + move
}

// Line writes moves for running text, as in "11...d4 12.Ne4 Nxe4". No space follows a number, where a line could wrap.
func Line(from board.Position, moves ...board.Move) string {
	words := make([]string, len(moves))
	for at, move := range moves {
		if words[at] = from.SAN(move); at == 0 || from.Turn() == board.White {
			words[at] = record.TurnOf(&from).String() + words[at]
		}
		from.PlayUnchecked(move)
	}
	return strings.Join(words, " ")
}

// MovesFrom is the Line of a game's moves from a ply on.
func MovesFrom(game record.Record, from record.Ply) string {
	return Line(*game.Position(from), search.GameOf(game).Moves[from:]...)
}
