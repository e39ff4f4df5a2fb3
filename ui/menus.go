package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/settings"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
)

// menus is the menu bar, with what it takes to keep its items greyed and ticked.
type menus struct {
	window  *window
	bar     *fyne.MainMenu
	enabled map[*fyne.MenuItem]func() bool
	ticked  map[*fyne.MenuItem]func(settings.Settings) bool
}

func newMenus(w *window) *menus {
	m := &menus{
		window:  w,
		enabled: map[*fyne.MenuItem]func() bool{},
		ticked:  map[*fyne.MenuItem]func(settings.Settings) bool{},
	}
	commands, line := w.play.Commands(), fyne.NewMenuItemSeparator
	quit := fyne.NewMenuItem(text.Get("menu.quit"), w.app.Quit)
	quit.IsQuit, quit.Shortcut = true, shortcut(fyne.KeyQ)

	m.bar = fyne.NewMainMenu(
		fyne.NewMenu(text.Get("menu.game"),
			m.item("action.start", shortcut(fyne.KeyN), commands.Start),
			m.item("action.end", shortcut(fyne.KeyE), commands.End),
			m.item("action.status", shortcut(fyne.KeyI), commands.Status),
			m.item("action.continue", nil, commands.Continue),
			line(),
			m.item("menu.undo", &fyne.ShortcutUndo{}, commands.Undo),
			m.item("menu.draw", shortcut(fyne.KeyD), commands.Draw),
			m.item("action.resign", shortcut(fyne.KeyR), commands.Resign),
			line(), quit),
		fyne.NewMenu(text.Get("menu.view"),
			m.item("menu.flip", shortcut(fyne.KeyF), commands.Flip),
			m.choice("menu.coordinates",
				func(s settings.Settings) bool { return s.Coordinates },
				func(s *settings.Settings) { s.Coordinates = !s.Coordinates }),
			m.palettes(),
			line(),
			m.item("menu.first", nil, commands.First),
			m.item("menu.back", nil, commands.Back),
			m.item("menu.forward", nil, commands.Forward),
			m.item("menu.last", nil, commands.Last)))
	m.mark()
	return m
}

// shortcut is the key with Ctrl, or with Cmd on a Mac.
func shortcut(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func (m *menus) item(label text.Key, keys fyne.Shortcut, command controls.Command) *fyne.MenuItem {
	item := fyne.NewMenuItem(text.Get(label), command.Run)
	item.Shortcut = keys
	m.enabled[item] = command.Possible
	return item
}

func (m *menus) choice(label text.Key, ticked func(settings.Settings) bool, edit func(*settings.Settings)) *fyne.MenuItem {
	item := fyne.NewMenuItem(text.Get(label), func() { m.window.play.Attempt(m.window.settings.Update(edit)) })
	m.ticked[item] = ticked
	return item
}

func (m *menus) palettes() *fyne.MenuItem {
	parent := &fyne.MenuItem{Label: text.Get("menu.palette"), ChildMenu: fyne.NewMenu("")}
	for _, palette := range settings.Palettes() {
		parent.ChildMenu.Items = append(parent.ChildMenu.Items, m.choice("palette."+text.Key(palette),
			func(s settings.Settings) bool { return s.Palette == palette },
			func(s *settings.Settings) { s.Palette = palette }))
	}
	return parent
}

// update rebuilds the bar only when an item has changed, because that is slow.
func (m *menus) update() {
	if m.mark() {
		m.bar.Refresh()
	}
}

func (m *menus) mark() (changed bool) {
	set := func(flag *bool, value bool) {
		changed = changed || *flag != value
		*flag = value
	}
	for item, possible := range m.enabled {
		set(&item.Disabled, !possible())
	}
	for item, ticked := range m.ticked {
		set(&item.Checked, ticked(m.window.settings.Current()))
	}
	return changed
}
