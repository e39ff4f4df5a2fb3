package ui

import (
	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/ui/internal/dialog/engines"
	"rookery/ui/internal/dialog/prefs"
	"rookery/ui/internal/screen/editor"
	"rookery/ui/internal/screen/games"
	"rookery/ui/internal/screen/help"
	"rookery/ui/internal/widget/controls"
)

// screen is what the window needs of each thing that it can show.
type screen interface {
	Content() fyne.CanvasObject
	Headline() string
	SettingsChanged()
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}

func (w *window) show(s screen) {
	if w.current != s {
		w.leaveScreen()
		w.banners.moveOn()
		w.current, w.stage.Objects = s, []fyne.CanvasObject{s.Content()}
		w.frame.Canvas().Unfocus()
		w.stage.Refresh()
	}
	w.holdClock()
	w.rail.draw()
	w.followScreen()
}

func (w *window) showPlay() {
	w.editing = false
	w.show(w.play)
	w.play.Attempt(w.clockHold.release())
}

// holdClock pauses a clock that is out of sight.
func (w *window) holdClock() {
	if w.current != w.play || w.covered {
		w.play.Attempt(w.clockHold.hold())
	}
}

// showOpened shows a game that was opened from the list, and so stays paused.
func (w *window) showOpened() {
	w.clockHold.forget()
	w.showPlay()
}

// showBoard comes back from another screen to the game, or to the position that was being set up.
func (w *window) showBoard() {
	if w.editing && w.current != w.editor {
		w.showEditor()
	} else {
		w.showPlay()
	}
}

func (w *window) showGames() {
	if w.games == nil {
		w.buildGames()
	}
	w.show(w.games)
	w.games.Reload()
}

func (w *window) buildGames() {
	w.games = games.New(games.Config{
		Window: w.frame, Room: w.room, Rooms: w.rooms, Library: w.library, Settings: w.settings, Tasks: w.tasks,
		Opened: w.showOpened, OnRead: w.heedDamage, Study: func(game *library.Study) { w.showStudy(game, 0) },
		Review: w.reviewStudy, ReviewMany: w.reviewMany,
		Import: w.chooseFile, Importing: func() bool { return w.imports.Status().Busy },
		ExportRoom: w.exports.game, ExportGames: w.exports.listing, Tell: w.banners.tell,
	})
}

func (w *window) showEditor() {
	if !w.editing {
		w.edit(w.play.Shown().Setup())
	}
	w.editor.SettingsChanged()
	w.show(w.editor)
}

func (w *window) edit(from board.Setup) {
	if w.editor == nil {
		w.editor = editor.New(w.settings, w.frame.Canvas(), w.leaveEditor)
	}
	w.editing = true
	w.editor.Edit(from)
}

// leaveEditor stays if the game cannot start, so that the position is not lost.
func (w *window) leaveEditor(start *board.Position) {
	if start != nil {
		if err := w.play.StartFrom(*start); err != nil {
			w.editor.Refuse(err)
			return
		}
	}
	w.showPlay()
}

func (w *window) showHelp(page help.Page) {
	if w.help == nil {
		w.help = help.New(help.Program{Name: w.config.Name, Version: w.config.Version, DataFolder: w.config.DataFolder}, w.settings, w.showBoard)
	}
	w.show(w.help)
	w.help.Show(page)
}

func (w *window) showSettings() {
	w.holdClockBehind(prefs.Show(w.frame, w.settings, w.languageNote, func() {
		w.holdClockBehind(engines.Show(w.frame, w.settings, w.workshop))
	}))
}

func (w *window) holdClockBehind(dialog *controls.Dialog) {
	w.covered = true
	w.holdClock()
	dialog.OnClosed = func() {
		w.covered = false
		if w.current == w.play {
			w.play.Attempt(w.clockHold.release())
		}
	}
}

// followScreen puts the game's state in the title, where a task bar shows it too.
func (w *window) followScreen() {
	if title := w.current.Headline() + " – " + w.config.Name; title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
	w.menus.update()
	w.holdBacklog()
	w.heedDamage()
}

// saveNames saves a name that is still being typed on the Games screen.
func (w *window) saveNames() {
	if w.games != nil {
		w.games.SaveNames()
	}
}

// leaveScreen has the screen in view store what is being typed, and stop its work.
func (w *window) leaveScreen() {
	w.saveNames()
	switch {
	case w.studying():
		w.study.Leave()
	case w.training():
		w.train.Leave()
	}
}
