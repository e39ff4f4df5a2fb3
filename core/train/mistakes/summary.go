package mistakes

import (
	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

// reviewSummary is what training needs of one stored review. It covers both sides, so it
// stays valid when the player's names change.
type reviewSummary struct {
	stamp library.ReviewStamp
	plies record.Ply
	last  board.Placement
	sides [2]sideSummary
}

type sideSummary struct {
	accuracy review.Accuracy
	// rated is false if the side has no accuracy.
	rated bool
	// kinds has the kind of each mistake and blunder.
	kinds     []review.Kind
	exercises []Exercise
}

func summarise(r *review.Review, stamp library.ReviewStamp) *reviewSummary {
	s := &reviewSummary{stamp: stamp, plies: r.Game.Len(), last: r.Game.Current().Placement()}
	for color := range s.sides {
		s.sides[color].accuracy, s.sides[color].rated = r.Accuracy(board.Color(color))
	}
	for _, move := range r.Moves() {
		side := &s.sides[move.Mover]
		if move.Mark >= review.Mistake {
			side.kinds = append(side.kinds, move.Reason.Kind)
		}
		if hasClearlyBetterMove(move) {
			side.exercises = append(side.exercises, ExerciseOf(r, move))
		}
	}
	return s
}

// covers reports whether there is a finished review of the whole game. A room may have been played on since.
func (s *reviewSummary) covers(game *library.GameSummary) bool {
	if s == nil || !s.stamp.Done {
		return false
	}
	if game.Room == nil {
		return true
	}
	last, err := game.Room.Last()
	return s.plies == game.Room.Plies && (err != nil || last.Placement == s.last)
}
