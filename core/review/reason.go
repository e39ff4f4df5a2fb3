package review

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// Kind is a kind of fault.
type Kind string

// Unexplained is a fault of which nothing is claimed but that another move was better.
const Unexplained Kind = "unexplained"

// Kinds lists every kind, Unexplained last.
func Kinds() []Kind { return []Kind{Unexplained} }

// Reason says what is wrong with a move.
type Reason struct {
	Kind Kind
	// Better is the move to prefer, in SAN.
	Better string
	// Line shows it, from the position before the move. It begins with the move
	// itself if that allowed something, and otherwise with the better move.
	Line []board.Move
	// Shapes show it on the board as it stands after the move.
	Shapes []record.Shape
}

// Explain finds what is wrong with a move, given the best play before it and
// after it. The reply has no moves if the move ended the game.
func Explain(before *board.Position, played board.Move, best, reply search.Line) Reason {
	return Reason{Kind: Unexplained, Better: before.SAN(best.Moves[0]), Line: best.Moves}
}
