package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/settings"
	"rookery/ui/internal/screen/help"
	"rookery/ui/internal/screen/study"
	"rookery/ui/internal/screen/train"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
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
	m.bar = fyne.NewMainMenu(
		m.file(commands.Status.Possible),
		fyne.NewMenu(text.Get("menu.game"),
			m.windowItem("action.start", shortcut(fyne.KeyN), controls.Always(func() {
				w.showPlay()
				commands.Start.Run()
			})),
			m.item("action.end", shortcut(fyne.KeyE), commands.End),
			m.item("action.status", shortcut(fyne.KeyI), commands.Status),
			m.item("action.continue", nil, commands.Continue),
			m.item("action.rematch", nil, commands.Rematch),
			m.item("action.play-from-here", nil, commands.PlayOn),
			line(),
			m.boardItem("review.game", shortcut(fyne.KeyK), controls.Command{Possible: w.reviewable, Do: w.reviewOpenGame},
				func(c study.Commands) controls.Command { return c.Review }),
			m.item("menu.study", shortcut(fyne.KeyG), controls.Command{Possible: commands.Status.Possible, Do: w.studyOpenGame}),
			line(),
			m.boardItem("menu.undo", &fyne.ShortcutUndo{}, commands.Undo, func(c study.Commands) controls.Command { return c.Undo }),
			m.windowItem("action.hint", shortcut(fyne.KeyT), m.orInTraining(m.inPlay(commands.Hint), func(c train.Commands) controls.Command { return c.Hint })),
			m.item("menu.pause", shortcut(fyne.KeyP), commands.Pause),
			m.item("menu.draw", shortcut(fyne.KeyD), commands.Draw),
			m.item("action.resign", shortcut(fyne.KeyR), commands.Resign)),
		fyne.NewMenu(text.Get("menu.view"),
			m.windowItem("rail.play", shortcut(fyne.Key1), controls.Always(w.showBoard)),
			m.windowItem("games.title", shortcut(fyne.Key2), controls.Always(w.showGames)),
			m.windowItem("study.title", shortcut(fyne.Key3), controls.Always(w.resumeStudy)),
			m.windowItem("train.title", shortcut(fyne.Key4), controls.Always(w.showTrain)),
			line(),
			m.windowItem("menu.flip", shortcut(fyne.KeyF), m.orInTraining(
				m.onBoard(commands.Flip, func(c study.Commands) controls.Command { return c.Flip }),
				func(c train.Commands) controls.Command { return c.Flip })),
			m.choice("menu.coordinates",
				func(s settings.Settings) bool { return s.Coordinates },
				func(s *settings.Settings) { s.Coordinates = !s.Coordinates }),
			m.palettes(),
			m.analysisSwitch(),
			line(),
			m.boardItem("menu.first", nil, commands.First, func(c study.Commands) controls.Command { return c.First }),
			m.windowItem("menu.back", nil, m.orInTraining(
				m.onBoard(commands.Back, func(c study.Commands) controls.Command { return c.Back }),
				func(c train.Commands) controls.Command { return c.Back })),
			m.windowItem("menu.forward", nil, m.orInTraining(
				m.onBoard(commands.Forward, func(c study.Commands) controls.Command { return c.Forward }),
				func(c train.Commands) controls.Command { return c.Forward })),
			m.boardItem("menu.last", nil, commands.Last, func(c study.Commands) controls.Command { return c.Last }),
			m.studyItem("review.next-mistake", func(c study.Commands) controls.Command { return c.NextMistake })),
		fyne.NewMenu(text.Get("menu.help"),
			m.windowItem("help.title", shortcut(fyne.KeySlash), controls.Always(func() { w.showHelp(help.HowToPlay) })),
			m.windowItem("about.title", nil, controls.Always(func() { w.showHelp(help.About) }))))
	return m
}

func (m *menus) file(hasGame func() bool) *fyne.Menu {
	w, line := m.window, fyne.NewMenuItemSeparator
	quit := fyne.NewMenuItem(text.Get("menu.quit"), w.quit)
	quit.IsQuit, quit.Shortcut = true, shortcut(fyne.KeyQ)
	return fyne.NewMenu(text.Get("menu.file"),
		m.windowItem("action.set-up", shortcut(fyne.KeyU), controls.Always(w.showEditor)),
		m.windowItem("study.analysis", shortcut(fyne.KeyB), controls.Always(w.showAnalysis)),
		line(),
		m.windowItem("menu.open", shortcut(fyne.KeyO), controls.Always(w.chooseFile)),
		// As a menu's shortcut, Ctrl+V would be taken from every text field.
		m.windowItem("menu.paste", nil, controls.Always(w.paste)),
		line(),
		m.windowItem("menu.export", shortcut(fyne.KeyS), controls.Command{
			Possible: func() bool { return w.studying() || w.current == w.play && hasGame() }, Do: w.exportGameInView,
		}),
		m.windowItem("menu.export-all", nil, controls.Always(w.exportAllGames)),
		m.windowItem("menu.back-up", nil, controls.Always(w.backUp)),
		m.windowItem("menu.restore", nil, controls.Command{Possible: func() bool { return w.cancelRestore == nil }, Do: w.chooseBackup}),
		line(),
		m.boardItem("study.copy-fen", nil, controls.Always(w.copyFEN), func(c study.Commands) controls.Command { return c.CopyFEN }),
		m.boardItem("study.copy-pgn", nil, controls.Command{Possible: hasGame, Do: w.copyPGN}, func(c study.Commands) controls.Command { return c.CopyPGN }),
		m.boardItem("study.save-picture", nil, controls.Always(w.savePicture), func(c study.Commands) controls.Command { return c.SavePicture }),
		line(),
		m.windowItem("menu.settings", shortcut(fyne.KeyComma), controls.Always(w.showSettings)),
		line(), quit)
}

// shortcut is the key with Ctrl, or with Cmd on a Mac.
func shortcut(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func (m *menus) item(label text.Key, keys fyne.Shortcut, command controls.Command) *fyne.MenuItem {
	return m.windowItem(label, keys, m.inPlay(command))
}

func (m *menus) boardItem(label text.Key, keys fyne.Shortcut, inPlay controls.Command, inStudy func(study.Commands) controls.Command) *fyne.MenuItem {
	return m.windowItem(label, keys, m.onBoard(inPlay, inStudy))
}

func (m *menus) studyItem(label text.Key, inStudy func(study.Commands) controls.Command) *fyne.MenuItem {
	return m.boardItem(label, nil, controls.Command{Possible: func() bool { return false }}, inStudy)
}

func (m *menus) windowItem(label text.Key, keys fyne.Shortcut, command controls.Command) *fyne.MenuItem {
	item := fyne.NewMenuItem(text.Get(label), func() {
		if !m.window.dialogOpen() {
			command.Run()
		}
	})
	item.Shortcut = keys
	m.enabled[item] = command.Possible
	return item
}

func (m *menus) choice(label text.Key, ticked func(settings.Settings) bool, edit func(*settings.Settings)) *fyne.MenuItem {
	item := fyne.NewMenuItem(text.Get(label), func() { m.window.play.Attempt(m.window.settings.Update(edit)) })
	m.ticked[item] = ticked
	return item
}

func (m *menus) analysisSwitch() *fyne.MenuItem {
	item := m.studyItem("analysis.switch", func(c study.Commands) controls.Command { return c.Engine })
	m.ticked[item] = func(s settings.Settings) bool { return s.Analysis }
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
