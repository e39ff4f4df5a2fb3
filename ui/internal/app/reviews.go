package app

import (
	"slices"

	"rookery/core/library"
	"rookery/core/record"
)

// batchState is what the Session has last published about the review queue.
type batchState struct {
	revision int
	// awaited is true from ReviewAll until BatchEnded.
	awaited bool
}

// ReviewAll queues games for review in the background. It leaves out the game in progress and,
// if that is with a friend, the studies into which it could have been copied.
func (s *Session) ReviewAll(games []library.GameSummary) {
	playing := s.InProgress()
	games = slices.DeleteFunc(slices.Clone(games), func(game library.GameSummary) bool {
		return game.Ref.IsRoom(playing) || s.sharing() && game.MadeHere && game.Result == record.Unfinished
	})
	for _, game := range games {
		if game.Result == record.Unfinished {
			s.noteHelp(game.Ref)
		}
	}
	s.Reviews.Enqueue(games, s.Games.loader(), s.AdviceRatings())
	s.batch.awaited = true
	s.reviewsChanged()
}

// ReviewingAll reports whether games from ReviewAll are waiting.
func (s *Session) ReviewingAll() bool { return s.Reviews.Batch().Total > 0 }

// CancelReviewAll drops the waiting games, and keeps what has been found.
func (s *Session) CancelReviewAll() {
	if s.ReviewingAll() { // Otherwise it has just ended, and a failure must still be published.
		s.batch.awaited = false
		s.Reviews.CancelBatch()
		s.ReviewStored.Publish()
	}
	s.reviewsChanged()
}

// ReviewsHeld reports whether the waiting games rest, to leave the processor to a game that is being played.
func (s *Session) ReviewsHeld() bool { return s.visibility != Hidden && s.Room.Running() }

func (s *Session) holdReviews() { s.Reviews.Hold(s.ReviewsHeld()) }

func (s *Session) reviewsChanged() {
	s.ReviewsChanged.Publish()
	before := s.batch
	s.batch = batchState{revision: s.Reviews.Revision(), awaited: before.awaited && s.ReviewingAll()}
	if s.batch != before {
		s.ReviewStored.Publish()
	}
	if before.awaited && !s.batch.awaited {
		s.BatchEnded.Publish(s.Reviews.Batch().Err)
	}
}
