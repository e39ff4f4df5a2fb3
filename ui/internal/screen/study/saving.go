package study

import (
	"context"
	"time"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/ui/internal/widget/controls"
)

// typingPause is how long after the last keystroke the move tree shows the comment.
const typingPause = 300 * time.Millisecond

// saveState is all that a save can change on the screen.
type saveState struct {
	game    library.GameRef
	failure string
}

func saveStateOf(study *library.Study) (state saveState) {
	state.game = study.Ref()
	if err := study.SaveError(); err != nil {
		state.failure = err.Error()
	}
	return state
}

func (s *Screen) saved() {
	if s.active && saveStateOf(s.cursor.study) != s.drawnSave {
		s.update()
	}
}

// commentTyped stores each key, but draws only after a pause, since a long game is slow to lay out.
func (s *Screen) commentTyped(comment record.Comment) {
	s.cursor.typeComment(comment)
	if s.feedback.Text != "" { // Its buttons are about the edit before this one.
		s.feedback = controls.Message{}
		s.update()
	}
	s.redraw.After(s.Tasks, typingPause, s.update)
}

func (s *Screen) retrySave() {
	study := s.cursor.study
	s.Tasks.Go(func(context.Context) func() {
		study.Save()
		return s.saved
	})
}
