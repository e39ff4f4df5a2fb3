package text

import (
	"strconv"

	"rookery/core/board"
)

// Numbered writes a move with its number, as in "12. Nf3" or "12… Nf6".
func Numbered(before *board.Position, move board.Move) string {
	return strconv.Itoa(before.FullMove()) + [2]string{board.White: ". ", board.Black: "… "}[before.Turn()] + before.SAN(move)
}
