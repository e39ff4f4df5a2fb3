package study

import (
	"errors"

	"fyne.io/fyne/v2"

	"rookery/core/board"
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
			s.feedback = controls.Message{Text: text.Get("study.played-line"), Problem: true}
		} else if !s.board.AskIfPromotion(err) {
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

func (s *Screen) goTo(id record.NodeID) { s.do(func() { s.cursor.goTo(id) }) }

func (s *Screen) step(plies int) {
	if plies < 0 {
		s.goTo(s.cursor.previous())
	} else {
		s.goTo(s.cursor.next())
	}
}

func (s *Screen) play(request board.Request) { s.try(func() error { return s.cursor.play(request) }) }

func (s *Screen) playTyped(typed string) {
	s.try(func() error {
		move, err := s.cursor.position().ParseTyped(typed)
		if err != nil {
			return err
		}
		return s.cursor.play(move.Request())
	})
}

// toggleMark gives the move a mark, or takes away the mark that it has already.
func (s *Screen) toggleMark(mark record.NAG) {
	s.do(func() {
		notes := s.cursor.notes()
		if notes.Judgement() == mark {
			mark = 0
		}
		s.cursor.annotate(notes.WithJudgement(mark))
	})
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
			Actions: []controls.Action{{Label: text.Get("study.retry"), Run: s.retrySave}},
		}
	case study.Forked():
		return controls.Message{Text: text.Get("study.forked")}
	case study.Damaged():
		return controls.Message{Text: text.Get("study.damaged")}
	default:
		return controls.Message{}
	}
}
