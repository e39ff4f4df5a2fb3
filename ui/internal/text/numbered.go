package text

import (
	"slices"
	"strconv"

	"rookery/core/board"
)

// Numbered writes a move with its number, as in "12. Nf3" or "12… Nf6".
func Numbered(before *board.Position, move board.Move) string {
	return strconv.Itoa(before.FullMove()) + [2]string{board.White: ". ", board.Black: "… "}[before.Turn()] + before.SAN(move)
}

// NumberedLine numbers moves for running text, so that it is plain whose each one is: "11...d4", "12.Ne4", "Nxe4".
func NumberedLine(number int, side board.Color, moves []string) []string {
	moves = slices.Clone(moves)
	for at := range moves {
		if at == 0 || side == board.White {
			moves[at] = moveNumber(number, side) + moves[at]
		}
		number, side = nextTurn(number, side)
	}
	return moves
}

func nextTurn(number int, side board.Color) (int, board.Color) {
	if side == board.Black {
		number++
	}
	return number, side.Other()
}

// moveNumber has no space in it, where a line could wrap.
func moveNumber(number int, side board.Color) string {
	return strconv.Itoa(number) + [2]string{board.White: ".", board.Black: "..."}[side]
}
