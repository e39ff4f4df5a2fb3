package study

import (
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/app/reviewqueue"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/reviewview"
)

// CoachChanged shows what a review has found since it was last drawn.
func (s *Screen) CoachChanged() { s.drawIfShown() }

// Review brings the game's review into sight, and starts or continues it unless it is finished.
func (s *Screen) Review() {
	s.panel.panes.prefer(reviewTab)
	if s.review.account.Finished && s.review.account.Err == nil {
		s.draw()
	} else {
		s.startReview(s.config.Coach.Review)
	}
}

func (s *Screen) startReview(start func(library.Subject, record.Record)) {
	s.do(func() {
		s.Save() // An analysis board has no name for its review until it is stored.
		if why := s.reviewRefusal(); why != "" {
			s.remark = controls.Message{Words: text.Get(why)}
		} else if subject, saved := s.cursor.study.Subject(); saved {
			s.review.game = s.review.mainLine
			start(subject, s.review.game)
		}
	})
}

// reviewRefusal says why the game may not be reviewed, or is empty.
func (s *Screen) reviewRefusal() text.Key {
	_, saved := s.cursor.study.Subject()
	switch {
	case s.inProgress():
		return "review.in-progress"
	case pgn.UnplayedVariant(s.cursor.tree().Tags) != "":
		return "review.variant"
	case s.cursor.tree().Position(record.Root).Validate() != nil:
		return "pgn.composed"
	case s.review.mainLine.Len() == 0:
		return "review.no-moves"
	case !saved && s.cursor.study.SaveError() != nil:
		return "review.unsaved"
	default:
		return ""
	}
}

// readReview finds none for a game in progress, though it may have had one before it was continued.
func (s *Screen) readReview() {
	s.review.follow(s.cursor.study.Tree())
	var state reviewqueue.State
	if subject, saved := s.cursor.study.Subject(); saved && !s.inProgress() {
		state = s.config.Coach.State(subject, s.review.game)
	}
	s.review.update(state, s.cursor)
}

func (s *Screen) reviewInSight() bool {
	return s.aside.Content.Visible() || s.panel.panes.showing() == reviewTab
}

// useAside gives the review a panel of its own where there is room for one.
func (s *Screen) useAside(fits bool) bool {
	s.panel.panes.offerReview(s.review.exists(), fits)
	return fits && s.review.exists()
}

func (s *Screen) reviewActions() reviewview.Actions {
	commands := s.Commands()
	return reviewview.Actions{
		GoTo: s.goToPly, Seek: s.seek, NextFault: commands.NextMistake.Run, TryAgain: s.tryAgain,
		ShowLine: s.showLine, FollowLine: commands.Forward.Run, LeaveLine: func() { s.goToPly(s.review.account.At) },
		Cancel: s.cancelReview, Continue: func() { s.startReview(s.config.Coach.Review) },
	}
}

func (s *Screen) cancelReview() {
	if subject, saved := s.cursor.study.Subject(); saved {
		s.do(func() { s.config.Coach.Cancel(subject) })
	}
}

func (s *Screen) goToPly(ply record.Ply) {
	s.do(func() {
		if nodes := s.review.nodes; len(nodes) > 0 {
			s.cursor.goHome()
			s.cursor.goTo(nodes[min(int(ply), len(nodes)-1)])
		}
	})
}

func (s *Screen) seek(wanted func(review.Verdict) bool) {
	if ply, found := s.review.account.Next(wanted); found {
		s.goToPly(ply)
	}
}

func (s *Screen) nextMistake() controls.Command {
	return controls.Command{
		Possible: func() bool {
			_, found := s.review.account.NextFault()
			return found
		},
		Do: func() {
			ply, _ := s.review.account.NextFault()
			s.panel.panes.prefer(reviewTab)
			s.goToPly(ply)
		},
	}
}

func (s *Screen) showLine() {
	if verdict, _ := s.review.account.Verdict(); len(verdict.Reason.Line) > 0 {
		s.act(func() error { return s.cursor.setOut(verdict.Reason.Line) })
	}
}

func (s *Screen) tryAgain() {
	if verdict, _ := s.review.account.Verdict(); verdict.Mark.IsFault() {
		s.finishTyping()
		s.config.TryAgain(s.review.account.Review, verdict)
	}
}

func (s *Screen) inProgress() bool {
	room, isRoom := s.cursor.study.Room()
	return isRoom && room.ID == s.config.Playing()
}
