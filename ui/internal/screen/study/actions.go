package study

import (
	"errors"

	"fyne.io/fyne/v2"

	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/boardpane"
	"rookery/ui/internal/widget/controls"
)

// do runs every action of the player. It ends the typing first, so that a comment
// stays with its move, and redraws afterwards.
func (s *Screen) do(action func()) {
	s.finishTyping()
	s.feedback = controls.Message{}
	action()
	s.update()
}

// try is do for an action that can fail.
func (s *Screen) try(action func() error) {
	s.do(func() {
		err := action()
		if errors.Is(err, record.ErrPlayedLine) {
			s.feedback = controls.Message{Text: s.playedLineRefusal(), Problem: true}
		} else if err != nil && !s.board.AskIfPromotion(err) {
			s.feedback = controls.Complaint(err)
		}
	})
}

// finishTyping hands the keyboard back, so that the arrow keys step again.
func (s *Screen) finishTyping() {
	s.panel.notes.comment.typing, s.cursor.typed = false, nil
	s.board.Entry.Fill("")
	switch canvas := s.Window.Canvas(); canvas.Focused().(type) {
	case *commentField, *boardpane.MoveEntry, *controls.Field:
		if !s.DialogOpen() {
			canvas.Unfocus()
		}
	}
}

func (s *Screen) goTo(id record.NodeID) {
	s.do(func() {
		s.cursor.goTo(id)
		s.cursor.correction, s.cursor.comment = correction{}, commentPlace{}
	})
}

// editComment turns the comment field to one of a move's comments, ready for typing.
func (s *Screen) editComment(id record.NodeID, place record.Place) {
	s.panel.choose(movesTab)
	s.do(func() {
		s.cursor.goTo(id)
		s.cursor.comment = commentPlace{id, place}
	})
	s.Window.Canvas().Focus(s.panel.notes.comment)
}

func (s *Screen) step(plies int) {
	if plies < 0 {
		s.goTo(s.cursor.previous())
	} else {
		s.goTo(s.cursor.next())
	}
}

// toggleMark gives the move a mark, or takes away the mark that it has already.
func (s *Screen) toggleMark(mark record.NAG) {
	s.do(func() { s.cursor.annotate(s.cursor.notes().Toggled(mark)) })
}

func (s *Screen) saveShapes() {
	shapes := s.board.Shapes() // before a redraw puts the stored ones back
	s.do(func() {
		notes := s.cursor.notes()
		notes.After = notes.After.WithShapes(shapes)
		s.cursor.annotate(notes)
	})
}

func (s *Screen) copy(content string, done text.Key) {
	s.do(func() {
		fyne.CurrentApp().Clipboard().SetContent(content)
		s.feedback = controls.Message{Text: text.Get(done)}
	})
}

// warning stays up for as long as edits are not where the player expects them, or the game is damaged.
func (s *Screen) warning() controls.Message {
	switch study := s.cursor.study; {
	case study.SaveError() != nil:
		return controls.Message{
			Text: text.Get("study.not-saved") + " " + text.Explain(study.SaveError()), Problem: true,
			Actions: []controls.Action{{Label: text.Get("action.retry"), Run: s.retrySave}},
		}
	case study.Forked():
		return controls.Message{Text: text.Get("study.forked")}
	case study.Damaged():
		return controls.Message{Text: text.Get("study.damaged")}
	default:
		return controls.Message{}
	}
}
