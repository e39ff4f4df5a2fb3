package study

import (
	"time"

	"rookery/core/library"
	"rookery/core/record"
)

// typingPause is how long the keys must rest before the moves show what has been typed.
const typingPause = 300 * time.Millisecond

// saveState is all that a save can change on the screen.
type saveState struct {
	subject library.Subject
	failure string
}

func saveStateOf(study *library.Study) (state saveState) {
	state.subject, _ = study.Subject()
	if err := study.SaveError(); err != nil {
		state.failure = err.Error()
	}
	return state
}

// startSave saves off the window's goroutine. Only the news of it comes back through Post, which may drop it.
func (s *Screen) startSave(save func()) {
	s.config.Tasks.Go(func() func() {
		save()
		s.config.Post(s.saved)
		return func() {}
	})
}

func (s *Screen) saved() {
	if s.shown && saveStateOf(s.cursor.study) != s.drawnSave {
		s.draw()
	}
}

// Save returns once every edit is stored, or has failed to be. Call it before reading the game from the library.
func (s *Screen) Save() { s.cursor.study.Save() }

// commentTyped stores each key, but draws only after a pause, since a long game takes a while to set.
func (s *Screen) commentTyped(comment record.Comment) {
	s.cursor.typeComment(comment)
	s.stopRedraw()
	s.redraw = time.AfterFunc(typingPause, func() { s.config.Post(s.drawIfShown) })
}

func (s *Screen) stopRedraw() {
	if s.redraw != nil {
		s.redraw.Stop()
	}
}

func (s *Screen) drawIfShown() {
	if s.shown {
		s.draw()
	}
}
