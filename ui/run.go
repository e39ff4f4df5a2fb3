// Package ui is the Fyne window. It has the frame around the screens, and lists them in screens.go.
package ui

import (
	"cmp"
	"errors"
	"os"
	"sync"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"rookery/assets"
	"rookery/core/online"
	"rookery/ui/internal/app"
	"rookery/ui/internal/platform/display"
	"rookery/ui/internal/platform/macos"
	"rookery/ui/internal/platform/sound"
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

// Run opens the window and returns when it has been closed. An error that is already
// put into words is an *Error. If the window could not open, ShowAlert has a box to show.
func Run(config Config) error {
	defer mentionPanic(config)
	// Once its loop has ended, Fyne makes each call on the goroutine that posts it. So one that comes
	// from the network just then must end before the Session is closed, and later ones are dropped.
	var posted sync.Mutex
	surroundings := app.DefaultConfig(config.DataFolder, func(call func()) {
		fyne.Do(func() {
			if posted.TryLock() {
				defer posted.Unlock()
				call()
			}
		})
	})
	surroundings.Online = online.NewConfig(config.Name, config.Version, os.Getenv)
	session, speaker := app.Open(surroundings), &sound.Player{}
	defer speaker.Close()
	macos.Prepare()
	w, unopened := open(newApp(config), config, session, speaker)
	var failure error
	if unopened == nil {
		w.quitOnHangUp()
		if displayLost := w.runUntilClosed(&posted); displayLost {
			failure = &Error{text.Get("window.display-lost")}
		}
	} else {
		failure = explainUnopened(config, unopened)
	}
	// Quit and signals bypass the window's close handler, so this is the one place where the Session is closed.
	err := session.Close()
	if unsaved, ok := errors.AsType[*app.UnsavedError](err); ok {
		line := text.NotSaving(unsaved.Cause)
		if unsaved.KeptIn != "" {
			line += " " + text.RecoveryKept(unsaved.KeptIn)
		}
		err = &Error{line}
	}
	return cmp.Or(failure, err)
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
	fyneapp.SetMetadata(metadata)
	program := fyneapp.NewWithID("")
	metadata.ID = config.ID
	fyneapp.SetMetadata(metadata)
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
func (w *window) runUntilClosed(posted *sync.Mutex) (displayLost bool) {
	if hooks, ok := w.app.Lifecycle().(stopHooks); ok {
		hooks.SetOnStopped(nil)
		hooks.SetOnStoppedHookExecuted(nil)
	}
	displayLost = display.Watch(w.app.Run)
	posted.Lock() // It stays locked.
	w.stopped()
	return displayLost
}
