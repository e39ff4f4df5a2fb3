package mistakes

import (
	"context"
	"time"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/train"
)

// MostChosen is how many exercises Choose returns: enough to practise at one time.
const MostChosen = 30

// Made is a bad move in a reviewed game.
type Made struct {
	Game *library.GameSummary
	// Ply is where the move led.
	Ply record.Ply
}

// Choose makes exercises of some bad moves, of any player. Those that are new or due come first, in the
// order given. A position comes once. A move that its game's review no longer marks, or whose point hardly anyone would see, is passed over.
func Choose(ctx context.Context, from *library.Library, moves []Made, now time.Time) ([]Item, error) {
	attempts, err := from.Attempts()
	if err != nil {
		return nil, err
	}
	var due, others []Item
	log, seen := train.NewLog(attempts, now), map[train.Key]bool{}
	for i := 0; i < len(moves) && len(due) < MostChosen && ctx.Err() == nil; i++ {
		made := moves[i]
		r, err := from.Review(made.Game.Ref)
		if err != nil {
			return nil, err
		}
		if r == nil || made.Ply > r.Game.Len() {
			continue
		}
		move := r.Move(made.Ply)
		if !move.Mark.IsBad() || move.Fit.Obscure {
			continue
		}
		exercise := ExerciseOf(r, move)
		schedule, _ := log.Schedule(exercise.Key)
		switch item := (Item{exercise, schedule, *made.Game}); {
		case seen[item.Key]:
		case item.IsDue(now):
			due = append(due, item)
		default:
			others = append(others, item)
		}
		seen[exercise.Key] = true
	}
	due = append(due, others...)
	return due[:min(len(due), MostChosen)], ctx.Err()
}
