package study

import (
	"context"
	"time"

	"rookery/core/library"
	"rookery/core/record"
)

// typingPause is how long the keys must rest before the moves show what has been typed.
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
	if s.shown && saveStateOf(s.cursor.study) != s.drawnSave {
		s.update()
	}
}

// commentTyped stores each key, but draws only after a pause, since a long game takes a while to set.
func (s *Screen) commentTyped(comment record.Comment) {
	s.cursor.typeComment(comment)
	s.redraw.After(s.Tasks, typingPause, s.update)
}

func (s *Screen) retrySave() {
	study := s.cursor.study
	s.Tasks.Go(func(context.Context) func() {
		study.Save()
		return s.saved
	})
}
