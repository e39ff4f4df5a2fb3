package mistakes

import (
	"slices"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

// reviewSummary is what training needs of one stored review. It covers both sides, so it
// stays valid when the player's names change.
type reviewSummary struct {
	stamp library.ReviewStamp
	moves []board.Move
	last  board.Placement
	// composed is set for a start that engines refuse, whose review has no moves.
	composed bool
	// exercises are in the order played.
	exercises []Exercise
}

func summarise(r *review.Review, stamp library.ReviewStamp) *reviewSummary {
	s := &reviewSummary{stamp: stamp, moves: search.GameOf(r.Game).Moves, last: r.Game.Current().Placement(), composed: r.Game.Position(0).Validate() != nil}
	for _, move := range r.Moves() {
		if hasClearlyBetterMove(move) {
			s.exercises = append(s.exercises, ExerciseOf(r, move))
		}
	}
	return s
}

// covers reports whether there is a finished review of the whole game, which may have been played on or corrected since.
func (s *reviewSummary) covers(game *ownGame) bool {
	switch {
	case s == nil || !s.stamp.Done:
		return false
	case game.Room != nil && len(game.line) == 0: // Its moves have not been read yet.
		last, err := game.Room.Last()
		return record.Ply(len(s.moves)) == game.Room.Plies && (err != nil || last.Placement == s.last)
	}
	reviewable := game.line
	if pass := slices.Index(reviewable, board.NoMove); pass >= 0 {
		reviewable = reviewable[:pass]
	}
	return s.composed || slices.Equal(s.moves, reviewable)
}

// stillPlayed reports whether the game has the reviewed moves up to a ply.
func (s *reviewSummary) stillPlayed(game *ownGame, ply record.Ply) bool {
	return s.covers(game) || int(ply) <= len(game.line) && slices.Equal(s.moves[:ply], game.line[:ply])
}
