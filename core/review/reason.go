package review

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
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
	// ReplyShapes show what the move allowed once the reply is on the board too.
	ReplyShapes []record.Shape

	// Mover is the side at fault.
	Mover board.Color
	// MoveNumber is the number of the move, and so of the better one.
	MoveNumber int
	// Moves, in SAN, lead from the reply or the better move to the one that makes the point.
	Moves []string
	// Actor is the piece that attacks, and Targets what it attacks, the nearer
	// or greater first. They are given where they stand when the point is made.
	Actor   board.Placed
	Targets []board.Placed
	// Unmasker is the piece that moves out of the actor's way in a discovered
	// attack. A second target is what it attacks itself.
	Unmasker board.Placed
	// Prize is the material that is lost or not won, and Price what is given
	// for it. Even trades are left out, and the greatest piece comes first.
	Prize, Price []board.Kind
	// MateIn counts the winner's moves, the capture of a king among them.
	MateIn int
	// Draw is the rule that draws the game, if the line shows one.
	Draw record.Reason
}

// Explain finds what is wrong with a move in a game's last position, given the
// best play before it and after it. The reply has no moves if the move ended the game.
func Explain(before record.Record, played board.Move, best, reply search.Line) Reason {
	f := faultOf(before, played, best, reply)
	return f.attributed(f.reason())
}

// explainEnding is Explain for a move that costs next to nothing because the
// game is as good as decided. It finds only a quick end that is missed or allowed.
func explainEnding(before record.Record, played board.Move, best, reply search.Line) Reason {
	if best.Score.MateIn == 0 && reply.Score.MateIn == 0 {
		return Reason{}
	}
	f := faultOf(before, played, best, reply)
	if reason, found := f.firstOf(f.missedKing, f.leftKing, f.allowedShortMate, f.missedShortMate); found {
		return f.attributed(reason)
	}
	return Reason{}
}

func faultOf(game record.Record, played board.Move, best, reply search.Line) fault {
	before := game.Current()
	mover := before.Turn()
	return fault{
		game: game, mover: mover, number: before.FullMove(),
		played: tactics.Replay(before, append([]board.Move{played}, reply.Moves...)...), playedScore: reply.Score.For(mover),
		best: tactics.Replay(before, best.Moves...), bestScore: best.Score.For(mover),
	}
}

func (f fault) attributed(reason Reason) Reason {
	reason.Mover, reason.MoveNumber = f.mover, f.number
	if len(f.best) > 0 {
		reason.Better = f.best[:1].SAN()[0]
	}
	return reason
}

// fault sets the line that a move leads to beside the best one. Both begin
// before the move, and both scores are as the mover sees them.
type fault struct {
	game                   record.Record // up to the move
	mover                  board.Color
	number                 int
	played, best           tactics.Line
	playedScore, bestScore search.Score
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
	if reason, found := f.firstOf(
		f.missedKing, f.leftKing, f.drawnAtOnce, f.allowedMate, f.allowedThreefold, f.missedShortMate, f.allowedDraw,
		f.material, f.missedDraw, f.missedMate, f.allowedQueening, f.missedQueening, f.allowedPawnEnding, f.allowedQueenTrade,
	); found {
		return reason
	}
	return Reason{Kind: Unexplained, Line: f.best[:min(glimpse, len(f.best))].Moves(), Shapes: []record.Shape{arrow(betterInk, f.best[0].Move)}}
}

// firstOf returns the first reason that holds. None does against the best move, or one that wins on the spot.
func (f fault) firstOf(finders ...func() (Reason, bool)) (Reason, bool) {
	if len(f.played) == 0 || len(f.best) == 0 || f.played[0].Move == f.best[0].Move || f.winsWithin(1) {
		return Reason{}, false
	}
	for _, find := range finders {
		if reason, found := find(); found {
			return reason, true
		}
	}
	return Reason{}, false
}
