package ui

import (
	"fyne.io/fyne/v2"

	"rookery/core/room"
	"rookery/core/settings"
	"rookery/ui/internal/play"
	"rookery/ui/internal/theme"
)

var firstSize = fyne.NewSize(1000, 700)

type window struct {
	app      fyne.App
	frame    fyne.Window
	config   Config
	settings *settings.File
	play     *play.Screen
	menus    *menus
}

func newWindow(app fyne.App, config Config, r *room.Room, s *settings.File) *window {
	app.Settings().SetTheme(theme.New())
	w := &window{app: app, frame: app.NewWindow(config.Name), config: config, settings: s}
	w.play = play.New(r, s, w.frame.Canvas())
	w.menus = newMenus(w)
	w.play.OnDrawn = w.followScreen
	r.OnChange(w.play.RoomChanged)
	s.OnChange(func(settings.Settings) { w.play.SettingsChanged() })

	w.frame.SetMaster()
	w.frame.SetPadded(false)
	w.frame.SetMainMenu(w.menus.bar)
	w.frame.SetContent(w.play.Content())
	w.frame.Canvas().SetOnTypedKey(w.play.TypedKey)
	w.frame.Canvas().SetOnTypedRune(w.play.TypedRune)
	w.frame.Resize(firstSize)
	w.followScreen()
	return w
}

// followScreen puts the game's state in the title, where a task bar shows it too.
func (w *window) followScreen() {
	if title := w.play.Headline() + " – " + w.config.Name; title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
	w.menus.update()
}
