package text

import (
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// composedSymbols builds the two signs that no bundled font has from ones that it has.
var composedSymbols = strings.NewReplacer("⩲", "±\u0332", "⩱", "∓\u0305")

// Symbol returns a mark's sign as the bundled monospace font can draw it, or "".
// The other bundled fonts lack most of these signs.
func Symbol(nag record.NAG) string { return composedSymbols.Replace(nag.Symbol()) }

// Meaning says what a mark means. One with no usual meaning is given by its number, as PGN writes it.
func Meaning(nag record.NAG) string {
	side, _ := nag.Side()
	key := Key("nag." + strconv.Itoa(int(nag.For(board.White))))
	if words := Format(key, Args{"Side": Side(side)}); words != string(key) {
		return words
	}
	return "$" + strconv.Itoa(int(nag))
}

// AtTurn writes a move with its number, as Numbered does, though it need not be legal.
func AtTurn(turn record.Turn, move string) string {
	return strconv.Itoa(turn.Number) + [2]string{board.White: ". ", board.Black: "… "}[turn.Side] + move
}
