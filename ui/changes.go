package ui

import (
	"rookery/core/settings"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

func (w *window) roomChanged() {
	w.sounds.gameChanged()
	w.play.RoomChanged()
	w.openings.readIfNeeded(0)
	w.banners.draw()
	w.heartbeat.adjust()
	w.updateGames()
	w.holdClock() // The computer's first reply starts it.
}

func (w *window) clockTicked() {
	w.play.DrawClocks()
	w.sounds.clockTicked()
}

// recovered shows the games that had been waiting to be saved.
func (w *window) recovered() {
	w.play.Attempt(w.room.Sync())
	w.showGames()
}

// catchUp shows what has happened to the database meanwhile, as when another copy has used it.
func (w *window) catchUp() {
	w.play.Attempt(w.room.Sync())
	w.banners.draw()
	w.updateGames()
}

func (w *window) updateGames() {
	if w.current == w.games {
		w.games.Update()
	} else if w.training() {
		w.updateTrain()
	}
}

func (w *window) settingsChanged(before settings.Settings) {
	switch now := w.settings.Current(); {
	case now.Window != before.Window, now.Clock != before.Clock, now.OwnNames != before.OwnNames,
		now.ExportFolder != before.ExportFolder, now.OpenFolder != before.OpenFolder:
		// Each update changes one thing, and no other screen shows these.
	case now.Language != before.Language:
		inSettings := w.covered
		for w.dialogOpen() {
			controls.CloseDialog(w.frame.Canvas())
		}
		w.build()
		if inSettings {
			w.showSettings()
		}
	case now.Appearance != before.Appearance:
		w.app.Settings().SetTheme(theme.For(now.Appearance))
	case now.Sound != before.Sound:
		w.sounds.play(sound.Move)
	default:
		w.play.SettingsChanged()
		if w.current != w.play {
			w.current.SettingsChanged()
		}
	}
}

// libraryChanged brings the screen on show up to date. The others read afresh when they are shown.
func (w *window) libraryChanged() {
	w.heedDamage()
	switch {
	case w.current == w.games:
		w.games.Relist()
	case w.studying():
		w.study.LibraryChanged()
	case w.training():
		w.train.Reload()
	}
}
