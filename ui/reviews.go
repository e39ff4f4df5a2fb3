package ui

import (
	"rookery/core/library"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// coachNews is what the window last heard from the coach.
type coachNews struct {
	revision int
	// awaited is true from queueing games until the player has been told how that ended.
	awaited bool
}

func (w *window) coachChanged() {
	if w.study != nil {
		w.study.CoachChanged()
	}
	w.banners.drawBacklog(w.playing())
	revision, ended := w.coach.Revision(), w.fromCoach.awaited && !w.reviewingMany()
	if w.training() && (ended || revision != w.fromCoach.revision) {
		w.train.Reload()
	}
	w.fromCoach.revision = revision
	if ended {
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

// playing reports whether a game in progress is in sight, which leaves no core and no room for the backlog.
func (w *window) playing() bool { return w.current == w.play && w.room.Running() }

func (w *window) holdBacklog() {
	w.coach.Hold(w.playing())
	w.banners.drawBacklog(w.playing())
}

func (w *window) reviewMany(games []library.Card) {
	w.queueReviews(games)
	w.fromCoach.awaited = true
	w.coachChanged()
}

func (w *window) cancelBacklog() {
	if !w.reviewingMany() { // It has just ended, and a failure must still be told.
		w.coachChanged()
		return
	}
	w.fromCoach.awaited = false
	w.coach.CancelBacklog()
	w.banners.drawBacklog(w.playing())
	if w.training() {
		w.train.Reload()
	}
}
