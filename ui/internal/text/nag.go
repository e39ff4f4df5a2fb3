package text

import (
	"strconv"

	"rookery/core/board"
	"rookery/core/record"
)

// Meaning says what a mark means. One with no usual meaning is given by its number, as PGN writes it.
func Meaning(nag record.NAG) string {
	side, _ := nag.Side()
	key := Key("nag." + strconv.Itoa(int(nag.For(board.White))))
	if words := Format(key, Args{"Side": Side(side)}); words != string(key) {
		return words
	}
	return "$" + strconv.Itoa(int(nag))
}
