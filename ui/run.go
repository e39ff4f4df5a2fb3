// Package ui is the Fyne window. It puts the screens together and nothing more.
package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"rookery/assets"
	"rookery/core/room"
	"rookery/core/settings"
)

// Config says which program this is and where it keeps its data.
type Config struct {
	Name, ID, Version string
	DataFolder        string
}

// Run opens the window and returns when it has been closed.
func Run(config Config) error {
	// A plain go build does not embed FyneApp.toml, so its facts are set here.
	app.SetMetadata(fyne.AppMetadata{
		ID: config.ID, Name: config.Name, Version: config.Version,
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon),
		Migrations: map[string]bool{"fyneDo": true},
	})
	w := newWindow(app.NewWithID(config.ID), config, room.New(), settings.Open(config.DataFolder))
	w.frame.ShowAndRun()
	return nil
}
