package review

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review/internal/tactics"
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
	mover := before.Turn()
	f := fault{
		mover:  mover,
		played: tactics.Replay(before, append([]board.Move{played}, reply.Moves...)...), playedScore: reply.Score.For(mover),
		best: tactics.Replay(before, best.Moves...), bestScore: best.Score.For(mover),
		over: len(reply.Moves) == 0,
	}
	reason := f.reason()
	reason.Mover = mover
	if len(f.best) > 0 {
		reason.Better = before.SAN(f.best[0].Move)
	}
	return reason
}

// fault sets the line that a move leads to beside the best one. Both begin
// before the move, and both scores are as the mover sees them.
type fault struct {
	mover                  board.Color
	played, best           tactics.Line
	playedScore, bestScore search.Score
	over                   bool // whether the move ended the game
}

const (
	// shortMate is a mate near enough to matter more than any material.
	shortMate = 5
	// glimpse is how many plies of the best line are shown when it makes no point.
	glimpse = 5
)

func (f fault) reason() Reason {
	if len(f.best) == 0 {
		return Reason{Kind: Unexplained}
	}
	if len(f.played) > 0 && f.played[0].Move != f.best[0].Move {
		for _, find := range []func() (Reason, bool){
			f.missedKing, f.leftKing, f.drawnAtOnce, f.allowedMate, f.missedShortMate, f.allowedDraw,
			f.material, f.missedDraw, f.missedMate,
		} {
			if reason, found := find(); found {
				return reason
			}
		}
	}
	return Reason{Kind: Unexplained, Line: f.best[:min(glimpse, len(f.best))].Moves(), Shapes: []record.Shape{arrow(betterInk, f.best[0].Move)}}
}
