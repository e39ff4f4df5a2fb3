package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/dialog/fetch"
	"rookery/ui/internal/dialog/importer"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/screen/games"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// menus is the menu bar, with what it takes to keep its items greyed and ticked.
type menus struct {
	*window
	bar *fyne.MainMenu
	// commands are those of the screen in view. The items point into it, so none acts on a game out of sight.
	commands screen.Commands
	enabled  map[*fyne.MenuItem]*controls.Command
	ticked   map[*fyne.MenuItem]func(settings.Settings) bool
}

func (m *menus) build() *fyne.MainMenu {
	m.enabled, m.ticked = map[*fyne.MenuItem]*controls.Command{}, map[*fyne.MenuItem]func(settings.Settings) bool{}
	m.bar = fyne.NewMainMenu(m.file(), m.game(), m.view(), fyne.NewMenu(text.Get("menu.help"),
		m.link("help.title", shortcut(fyne.KeySlash), screen.Help), m.link("lessons.title", nil, screen.BeginLessons{}),
		forApplicationMenu(runtime.GOOS, "About", m.link("about.title", nil, screen.About{}))))
	m.mark()
	return m.bar
}

func (m *menus) file() *fyne.Menu {
	c, line := &m.commands, fyne.NewMenuItemSeparator
	quit := fyne.NewMenuItem(text.Get("menu.quit"), m.quit)
	quit.IsQuit, quit.Shortcut = true, shortcut(fyne.KeyQ)
	return fyne.NewMenu(text.Get("menu.file"),
		m.always("action.set-up", shortcut(fyne.KeyU), m.setUp),
		m.link("study.analysis", shortcut(fyne.KeyB), screen.Analyse{Start: board.Start(board.Standard)}),
		line(),
		m.always("details.new-game", shortcut(fyne.KeyL), func() { games.EnterScoresheet(m.Env) }),
		m.always("menu.open", shortcut(fyne.KeyO), func() { importer.ChooseFile(m.Window, m.Session) }),
		// As a menu's shortcut, Ctrl+V would be taken from every text field.
		m.always("menu.paste", nil, m.imports.paste),
		m.always("menu.fetch", nil, func() { fetch.Show(m.Window, m.Session) }),
		line(),
		m.item("menu.export", shortcut(fyne.KeyS), &c.Export),
		// A longer menu would not fit the smallest window.
		&fyne.MenuItem{Label: text.Get("menu.share"), ChildMenu: fyne.NewMenu("",
			m.item("study.copy-fen", nil, &c.CopyFEN), m.item("study.copy-pgn", nil, &c.CopyPGN), m.item("study.save-picture", nil, &c.SavePicture))},
		m.always("menu.export-all", nil, func() { m.Export.Ask(export.NameFor(0), m.Games.ExportAll()) }),
		m.always("menu.back-up", nil, m.backups.backUp),
		m.item("menu.restore", nil, &controls.Command{Possible: func() bool { return !m.Restoring() }, Do: m.backups.choose}),
		line(),
		forApplicationMenu(runtime.GOOS, "Settings…", m.always("menu.settings", shortcut(fyne.KeyComma), m.showSettings)),
		line(), quit)
}

// forApplicationMenu gives an item the label by which Fyne moves it to a Mac's application menu.
// Fyne knows only English labels, and the rest of that menu is in English too.
func forApplicationMenu(goos, label string, item *fyne.MenuItem) *fyne.MenuItem {
	if goos == "darwin" {
		item.Label = label
	}
	return item
}

// setUp begins from the board in view, unless a position was left unfinished.
func (m *menus) setUp() {
	if position := m.Router.Current().Position(); position != nil && !m.Router.Unfinished(screen.Editor) {
		m.Router.Go(screen.EditPosition{Position: *position})
	} else {
		m.Router.Go(screen.Editor)
	}
}

func (m *menus) game() *fyne.Menu {
	c, line := &m.commands, fyne.NewMenuItemSeparator
	return fyne.NewMenu(text.Get("menu.game"),
		m.always("action.start", shortcut(fyne.KeyN), func() {
			m.Router.Go(screen.Play)
			c.Start.Run()
		}),
		m.item("action.end", shortcut(fyne.KeyE), &c.End),
		m.item("action.status", shortcut(fyne.KeyI), &c.Status),
		m.item("action.continue", nil, &c.Continue),
		m.item("action.rematch", nil, &c.Rematch),
		m.item("action.play-from-here", nil, &c.PlayOn),
		m.link("remote.join-room", nil, screen.Join),
		line(),
		m.item("review.game", shortcut(fyne.KeyK), &c.Review),
		m.item("menu.study", shortcut(fyne.KeyG), &c.Study),
		line(),
		m.item("menu.undo", &fyne.ShortcutUndo{}, &c.Undo),
		m.item("action.hint", shortcut(fyne.KeyT), &c.Hint),
		m.item("menu.pause", shortcut(fyne.KeyP), &c.Pause),
		m.item("menu.draw", shortcut(fyne.KeyD), &c.Draw),
		m.item("action.resign", shortcut(fyne.KeyR), &c.Resign))
}

func (m *menus) view() *fyne.Menu {
	c, line := &m.commands, fyne.NewMenuItemSeparator
	var items []*fyne.MenuItem
	for _, entry := range screens {
		if entry.Shortcut != "" {
			items = append(items, m.always(entry.Title, shortcut(entry.Shortcut), func() { m.Router.GoToSection(entry.Name) }))
		}
	}
	analysis := m.item("analysis.switch", nil, &c.Engine)
	m.ticked[analysis] = func(s settings.Settings) bool { return s.Analysis }
	return fyne.NewMenu(text.Get("menu.view"), append(items,
		line(),
		m.item("menu.flip", shortcut(fyne.KeyF), &c.Flip),
		m.choice("menu.coordinates",
			func(s settings.Settings) bool { return s.Coordinates },
			func(s *settings.Settings) { s.Coordinates = !s.Coordinates }),
		m.palettes(),
		analysis,
		line(),
		m.item("menu.first", nil, &c.First),
		m.item("menu.back", nil, &c.Back),
		m.item("menu.forward", nil, &c.Forward),
		m.item("menu.last", nil, &c.Last),
		m.item("review.next-mistake", nil, &c.NextMistake))...)
}

// shortcut is the key with Ctrl, or with Cmd on a Mac.
func shortcut(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func (m *menus) item(label text.Key, keys fyne.Shortcut, command *controls.Command) *fyne.MenuItem {
	item := fyne.NewMenuItem(text.Get(label), func() { m.run(command) })
	item.Shortcut, m.enabled[item] = keys, command
	return item
}

func (m *menus) run(command *controls.Command) {
	if !m.DialogOpen() {
		command.Run()
	}
}

func (m *menus) always(label text.Key, keys fyne.Shortcut, do func()) *fyne.MenuItem {
	return m.item(label, keys, new(controls.Always(do)))
}

func (m *menus) link(label text.Key, keys fyne.Shortcut, to screen.Route) *fyne.MenuItem {
	return m.always(label, keys, func() { m.Router.Go(to) })
}

func (m *menus) choice(label text.Key, ticked func(settings.Settings) bool, edit func(*settings.Settings)) *fyne.MenuItem {
	item := fyne.NewMenuItem(text.Get(label), func() { m.Complain(m.Settings.Update(edit)) })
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
	m.commands = m.Router.Current().Commands()
	set := func(flag *bool, value bool) {
		changed = changed || *flag != value
		*flag = value
	}
	for item, command := range m.enabled {
		set(&item.Disabled, !command.Enabled())
	}
	for item, ticked := range m.ticked {
		set(&item.Checked, ticked(m.Settings.Current()))
	}
	return changed
}
