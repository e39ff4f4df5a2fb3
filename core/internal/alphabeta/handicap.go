package alphabeta

import (
	"rookery/core/board"
	"rookery/core/search"
)

// Handicap makes a search err as a person does.
type Handicap struct {
	// Overlooks reports whether a move goes unseen so many plies ahead. Last is
	// the move that led to the position.
	Overlooks func(p *board.Position, last, m board.Move, ply int) bool
	// Bias is added to a root move's value.
	Bias func(m board.Move) search.Centipawns
}

func (h *Handicap) bias(m board.Move) Value {
	if h == nil {
		return 0
	}
	return valueOf(h.Bias(m))
}

func (w *worker) overlooks(ply int, m board.Move) bool {
	return w.handicap != nil && w.handicap.Overlooks(&w.frames[ply].position, w.frames[ply].played, m, ply)
}

// pruningDisabled is true near the root of a handicapped search. That search is so
// shallow that pruning there would make errors that no person makes.
func (w *worker) pruningDisabled(ply int) bool { return w.handicap != nil && ply <= 2 }
