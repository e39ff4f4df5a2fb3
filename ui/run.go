// Package ui is the Fyne window. It puts the screens together, and runs what outlasts them.
package ui

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"rookery/assets"
	"rookery/core/clock"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/platform/display"
	"rookery/ui/internal/text"
)

// Config says which program this is and where it keeps its data.
type Config struct {
	Name, ID, Version string
	DataFolder        string
	// CrashLog is the path of a crash log to mention, or empty.
	CrashLog string
	// Files are opened once the window is there.
	Files []string
}

// Run opens the window and returns when it has been closed. If it cannot open,
// the error holds an OpenError, and ShowAlert has a box to show.
func Run(config Config) error {
	started := spareStartUp()
	games := store.New(config.DataFolder)
	open := room.New(games, clock.System())
	var failure error
	var shown *window
	mentionPanics(config, func() {
		program := newApp(config)
		build := func() fyne.Window {
			chosen := settings.Open(config.DataFolder)
			warmUp(program, chosen.Current())
			shown = newWindow(program, config, newBackend(config.DataFolder, games, open, chosen, realWorkers()))
			return shown.frame
		}
		cause := showWatched(build)
		started()
		if cause != nil {
			failure = explainUnopened(config.Name, cause.Error())
			return
		}
		shown.quitOnHangUp()
		if lost := shown.runUntilClosed(); lost {
			failure = &OpenError{text.Get("window.display-lost")}
		}
	})
	// Quit and signals bypass the window's close handler, so this is the one
	// place where the room is closed.
	unsaved := open.Close()
	if unsaved != nil && shown != nil {
		unsaved = &OpenError{strings.TrimSpace(text.NotSaving(unsaved) + " " + shown.lossWarning(""))}
	}
	return cmp.Or(failure, unsaved, games.Close())
}

// newApp gives Fyne the ID only afterwards. An app that is made with one keeps
// a file of preferences outside the data folder.
func newApp(config Config) fyne.App {
	// A plain go build does not embed FyneApp.toml, so its facts are set here.
	metadata := fyne.AppMetadata{
		Name: config.Name, Version: config.Version,
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon),
		Migrations: map[string]bool{"fyneDo": true},
	}
	app.SetMetadata(metadata)
	program := app.NewWithID("")
	metadata.ID = config.ID
	app.SetMetadata(metadata)
	return program
}

// stopHooks is Fyne's lifecycle, with the hook that saves its own preferences.
// Rookery keeps nothing there.
type stopHooks interface {
	SetOnStopped(func())
	SetOnStoppedHookExecuted(func())
}

// runUntilClosed takes away the hooks that Fyne would call on stopping. It
// queues them while it closes the queue, so now and then they are dropped, or
// the program waits for them for ever with no window.
func (w *window) runUntilClosed() (displayLost bool) {
	if hooks, ok := w.app.Lifecycle().(stopHooks); ok {
		hooks.SetOnStopped(nil)
		hooks.SetOnStoppedHookExecuted(nil)
	}
	displayLost = display.Watch(w.app.Run)
	w.stopped()
	return displayLost
}
