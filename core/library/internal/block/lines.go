package block

import (
	"iter"

	"rookery/core/board"
)

// All yields the slot and the main line of each game. The moves must not be changed.
func (l Lines) All(headers *Headers) iter.Seq2[int, []board.Move] {
	return func(yield func(int, []board.Move) bool) {
		rest := l.moves
		for slot := range l.early {
			plies := headers.Games[slot].Plies
			if !yield(slot, rest[:plies:plies]) {
				return
			}
			rest = rest[plies:]
		}
	}
}
