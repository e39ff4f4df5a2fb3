package review

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// Reason says what is wrong with a move. Each kind sets the fields that it needs.
type Reason struct {
	Kind Kind
	// Better is the move to prefer, in SAN.
	Better string
	// Line shows it, from the position before the move. It begins with the move
	// itself if that allowed something, and otherwise with the better move.
	Line []board.Move
	// Shapes show it on the board as it stands after the move. They give the
	// better move away only if Line begins with it.
	Shapes []record.Shape

	// Mover is the side at fault.
	Mover board.Color
	// Moves, in SAN, lead from the reply or the better move to the one that makes the point.
	Moves []string
	// Actor is the piece that attacks, and Targets what it attacks, the nearer
	// or greater first. They are given where they stand when the point is made.
	Actor   board.Placed
	Targets []board.Placed
	// Prize is the material that is lost or not won, and Price what is given
	// for it. Even trades are left out, and the greatest piece comes first.
	Prize, Price []board.Kind
	// MateIn counts the winner's moves, the capture of a king among them.
	MateIn int
	// Draw is the rule that draws the game, if the line shows one.
	Draw record.Reason
}

// Explain finds what is wrong with a move, given the best play before it and
// after it. The reply has no moves if the move ended the game.
func Explain(before *board.Position, played board.Move, best, reply search.Line) Reason {
	return Reason{Kind: Unexplained, Better: before.SAN(best.Moves[0]), Line: best.Moves}
}
