package study

import (
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/app/reviewqueue"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/reviewview"
)

// showReview brings the game's review into sight, and starts or continues it unless it is finished.
func (s *Screen) showReview() {
	s.panel.choose(reviewTab)
	if s.review.model.Finished && s.review.model.Err == nil {
		s.update()
	} else {
		s.startReview(s.Review)
	}
}

func (s *Screen) startReview(start func(*library.GameSummary, record.Record)) {
	s.do(func() {
		s.cursor.study.Keep()
		s.cursor.study.Save() // An analysis board has no GameRef for its review until it is stored.
		if why := s.reviewRefusal(); why != "" {
			s.feedback = controls.Message{Text: text.Get(why)}
		} else if !s.cursor.study.Ref().IsZero() {
			s.review.reviewed, s.review.game = s.review.mainLine, s.review.mainLine
			start(new(s.cursor.study.Summary()), s.review.game)
		}
	})
}

// reviewRefusal says why the game may not be reviewed, or is empty.
func (s *Screen) reviewRefusal() text.Key {
	switch unfair := s.ReviewRefusal(new(s.cursor.study.Summary()), s.review.mainLine); {
	case unfair != "":
		return unfair
	case pgn.UnplayedVariant(s.cursor.tree().Tags) != "":
		return "review.variant"
	case s.cursor.tree().Position(record.Root).Validate() != nil:
		return "pgn.composed"
	case s.review.mainLine.Len() == 0:
		return "review.no-moves"
	case s.cursor.study.Ref().IsZero() && s.cursor.study.SaveError() != nil:
		return "review.unsaved"
	default:
		return ""
	}
}

// readReview shows no review for a game in progress, though it may have been reviewed before it was continued.
func (s *Screen) readReview() {
	s.review.setTree(s.cursor.study.Tree())
	var state reviewqueue.State
	if game := s.cursor.study.Ref(); !game.IsZero() && !s.inProgress() && s.review.game.Len() > 0 {
		state = s.Reviews.State(game, s.review.game)
	}
	s.review.update(state, s.cursor)
	s.review.model.Own = s.ownSides()
	s.tellStory()
}

func (s *Screen) reviewActions() reviewview.Actions {
	commands := s.commands()
	return reviewview.Actions{
		GoTo: s.goToPly, Seek: s.goToNext, NextBadMove: commands.NextMistake.Run, TryAgain: s.tryAgain, Practise: s.practiseStory,
		ShowLine: s.showLine, FollowLine: commands.Forward.Run, LeaveLine: func() { s.goToPly(s.review.model.At) },
		Cancel: s.cancelReview, Continue: func() { s.startReview(s.Review) },
	}
}

func (s *Screen) cancelReview() {
	if game := s.cursor.study.Ref(); !game.IsZero() {
		s.do(func() { s.Reviews.Cancel(game) })
	}
}

func (s *Screen) goToPly(ply record.Ply) {
	s.do(func() {
		if nodes := s.review.nodes; len(nodes) > 0 {
			s.cursor.endPreview()
			s.cursor.goTo(nodes[min(int(ply), len(nodes)-1)])
		}
	})
}

func (s *Screen) goToNext(wanted func(review.MoveReview) bool) {
	if ply, found := s.review.model.Next(wanted); found {
		s.goToPly(ply)
	}
}

func (s *Screen) nextMistake() controls.Command {
	return controls.Command{
		Possible: func() bool {
			_, found := s.review.model.NextBadMove()
			return found
		},
		Do: func() {
			ply, _ := s.review.model.NextStop()
			s.panel.choose(reviewTab)
			s.goToPly(ply)
		},
	}
}

func (s *Screen) showLine() {
	if move, _ := s.review.model.CurrentMove(); len(move.Reason.Line) > 0 {
		s.try(func() error { return s.cursor.startPreview(move.Reason.Line) })
	}
}

func (s *Screen) tryAgain() {
	if move, _ := s.review.model.CurrentMove(); move.CanBePractised() {
		s.Router.Go(screen.RetryMistake{Exercise: mistakes.ExerciseOf(s.review.model.Review, move), Game: s.cursor.study.Summary()})
	}
}

func (s *Screen) inProgress() bool { return s.cursor.study.Ref().IsRoom(s.InProgress()) }
