package train

import (
	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
)

// digest is what training needs of one stored review. It covers both sides, so it outlasts a change of names.
type digest struct {
	stamp library.ReviewStamp
	plies record.Ply
	last  board.Placement
	sides [2]sideDigest
}

type sideDigest struct {
	accuracy review.Accuracy
	// rated is false if the side has no accuracy.
	rated bool
	// faults has the kind of each mistake and blunder.
	faults    []review.Kind
	exercises []Exercise
}

func digestOf(r *review.Review, stamp library.ReviewStamp) *digest {
	d := &digest{stamp: stamp, plies: r.Game.Len(), last: r.Game.Current().Placement()}
	for color := range d.sides {
		d.sides[color].accuracy, d.sides[color].rated = r.Accuracy(board.Color(color))
	}
	for _, verdict := range r.Verdicts() {
		side := &d.sides[verdict.Mover]
		if verdict.Mark >= review.Mistake {
			side.faults = append(side.faults, verdict.Reason.Kind)
		}
		if hasClearlyBetterMove(verdict) {
			side.exercises = append(side.exercises, ExerciseOf(r, verdict))
		}
	}
	return d
}

// covers reports whether there is a finished review of the whole game. A room may have been played on since.
func (d *digest) covers(game *library.Card) bool {
	if d == nil || !d.stamp.Done {
		return false
	}
	if game.Room == nil {
		return true
	}
	last, err := game.Room.Last()
	return d.plies == game.Room.Plies && (err != nil || last.Placement == d.last)
}
