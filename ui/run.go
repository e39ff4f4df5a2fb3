// Package ui is the Fyne window. It puts the screens together and nothing more.
package ui

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"rookery/assets"
	"rookery/core/clock"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
)

// Config says which program this is and where it keeps its data.
type Config struct {
	Name, ID, Version string
	DataFolder        string
	// CrashLog is the path of a crash log to mention, or empty.
	CrashLog string
}

// Run opens the window and returns when it has been closed.
func Run(config Config) error {
	// A plain go build does not embed FyneApp.toml, so its facts are set here.
	app.SetMetadata(fyne.AppMetadata{
		ID: config.ID, Name: config.Name, Version: config.Version,
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon),
		Migrations: map[string]bool{"fyneDo": true},
	})
	games := store.New(config.DataFolder)
	open := room.New(games, clock.System())
	w := newWindow(app.NewWithID(config.ID), config, games, open, settings.Open(config.DataFolder))
	w.frame.ShowAndRun()
	// Quit and signals bypass the window's close handler, so this is the one
	// place where the room is closed.
	return errors.Join(open.Close(), games.Close())
}
