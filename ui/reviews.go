package ui

import (
	"slices"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/coach"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
)

// coachNews is what the window last heard from the coach.
type coachNews struct {
	revision int
	// awaited is true from queueing games until the player has been told how that ended.
	awaited bool
}

func (w *window) setUpCoach() {
	w.library.Describe = text.MoveVerdict
	w.coach = coach.New(coach.Config{Library: w.library, Settings: w.settings, Post: w.post, Glance: w.glance})
	w.coach.OnChange = w.coachChanged
}

func (w *window) coachChanged() {
	if w.study != nil {
		w.study.CoachChanged()
	}
	w.banners.drawBacklog()
	revision, ended := w.coach.Revision(), w.fromCoach.awaited && !w.reviewingMany()
	if w.training() && (ended || revision != w.fromCoach.revision) {
		w.train.Reload()
	}
	if w.fromCoach.revision = revision; ended {
		w.fromCoach.awaited = false
		w.tellBacklogEnded()
	}
}

func (w *window) tellBacklogEnded() {
	if err := w.coach.Backlog().Err; err != nil {
		w.banners.say(controls.Message{Words: text.Get("train.backlog-failed") + " " + text.Explain(err), Problem: true})
	} else if !w.training() {
		w.banners.say(controls.Message{Words: text.Get("train.backlog-done"), Actions: []controls.Action{{
			Label: text.Get("train.title"), Run: func() {
				w.banners.tell("")
				w.showTrain()
			},
		}}})
	}
}

// reviewable reports whether the open game has moves, and has ended.
func (w *window) reviewable() bool { return !w.room.Running() && w.room.Record().Len() > 0 }

// gameInProgress is empty if there is none.
func (w *window) gameInProgress() store.ID {
	if !w.room.Running() {
		return ""
	}
	return w.room.Game().ID
}

// playing reports whether a game in progress is in sight, which leaves no core and no room for the backlog.
func (w *window) playing() bool { return w.current == w.play && w.room.Running() }

func (w *window) holdBacklog() {
	w.coach.Hold(w.playing())
	w.banners.drawBacklog()
}

func (w *window) reviewingMany() bool { return w.coach.Backlog().Total > 0 }

// reviewMany leaves out the game in progress.
func (w *window) reviewMany(games []library.Card) {
	playing := w.gameInProgress()
	games = slices.DeleteFunc(slices.Clone(games), func(game library.Card) bool { return game.Room != nil && game.Room.ID == playing })
	w.coach.Enqueue(games, w.rooms.Loader())
	w.fromCoach.awaited = true
	w.coachChanged()
}

func (w *window) cancelBacklog() {
	w.fromCoach.awaited = false
	w.coach.CancelBacklog()
	w.banners.drawBacklog()
	if w.training() {
		w.train.Reload()
	}
}
