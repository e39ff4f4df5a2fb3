package ui

import (
	"rookery/core/settings"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/sound"
	"rookery/ui/internal/theme"
)

func (w *window) roomChanged() {
	w.soundTheGame()
	w.play.RoomChanged()
	w.nameOpenings()
	w.banners.draw()
	w.heartbeat.adjust()
	w.updateGames()
	w.holdClock() // The computer's first reply starts it.
}

// cameToFront catches up with what other copies have done meanwhile.
func (w *window) cameToFront() {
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

func (w *window) soundTheGame() {
	game := w.room.Game()
	if cue, due := w.cues.afterChange(&game); due {
		w.sound(cue)
	}
}

func (w *window) sound(cue sound.Cue) {
	if w.settings.Current().Sound {
		w.speaker.Play(cue)
	}
}

func (w *window) settingsChanged(before settings.Settings) {
	switch now := w.settings.Current(); {
	case now.Window != before.Window, now.Clock != before.Clock, now.ExportFolder != before.ExportFolder, now.OwnNames != before.OwnNames:
	case now.Language != before.Language:
		for w.dialogOpen() {
			controls.CloseDialog(w.frame.Canvas())
		}
		w.build()
		w.showSettings()
	case now.Appearance != before.Appearance:
		w.app.Settings().SetTheme(theme.For(now.Appearance))
	case now.Sound != before.Sound:
		w.sound(sound.Move)
	default:
		w.play.SettingsChanged()
		if w.current != w.play {
			w.current.SettingsChanged()
		}
	}
}

// heedDamage follows up a read that may have set the database aside: the open
// game is saved again, and the player is told.
func (w *window) heedDamage() {
	if w.generation == w.store.Generation() {
		return
	}
	w.generation = w.store.Generation()
	w.play.Attempt(w.room.Sync())
	w.banners.draw()
	w.updateGames()
}
