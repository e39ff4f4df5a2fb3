package ui

// holdClock keeps the clock from running while another screen hides it.
func (w *window) holdClock() {
	if _, ticking := w.room.Clock().Ticking(); ticking && w.current != w.play {
		w.held = w.room.Game().ID
		w.play.Attempt(w.room.SetPaused(true))
	}
}

// releaseClock ends the pause that holdClock began, and none of the player's own.
func (w *window) releaseClock() {
	held := w.held
	if w.held = ""; held != "" && held == w.room.Game().ID {
		w.play.Attempt(w.room.SetPaused(false))
	}
}

// showOpened shows a game that was opened from the list, and so stays paused.
func (w *window) showOpened() {
	w.held = ""
	w.showPlay()
}

// showBoard comes back from another screen to the game, or to the position that was being set up.
func (w *window) showBoard() {
	if w.editing && w.current != w.editor {
		w.showEditor()
	} else {
		w.showPlay()
	}
}

// saveNames saves a name that is still being typed on the Games screen.
func (w *window) saveNames() {
	if w.games != nil {
		w.games.SaveNames()
	}
}

// leaveScreen has the screen in view store what is being typed, and stop its work.
func (w *window) leaveScreen() {
	w.saveNames()
	switch {
	case w.studying():
		w.study.Leave()
	case w.training():
		w.train.Leave()
	}
}
