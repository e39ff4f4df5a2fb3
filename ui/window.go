package ui

import (
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/editor"
	"rookery/ui/internal/export"
	"rookery/ui/internal/games"
	"rookery/ui/internal/play"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

var firstSize = fyne.NewSize(1000, 700)

// screen is what the window needs of each thing that it can show.
type screen interface {
	Content() fyne.CanvasObject
	Headline() string
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}

type window struct {
	app      fyne.App
	frame    fyne.Window
	config   Config
	store    *store.Store
	room     *room.Room
	settings *settings.File

	play    *play.Screen
	games   *games.Screen // made when first shown, like the editor
	editor  *editor.Screen
	current screen
	stage   *fyne.Container

	rail      *rail
	banners   *banners
	menus     *menus
	heartbeat heartbeat
}

func newWindow(app fyne.App, config Config, saved *store.Store, r *room.Room, s *settings.File) *window {
	app.Settings().SetTheme(theme.New())
	w := &window{app: app, frame: app.NewWindow(config.Name), config: config, store: saved, room: r, settings: s}
	w.heartbeat.window = w
	reopening := r.Reopen()
	w.build()
	w.play.Attempt(reopening)

	r.OnChange(w.roomChanged)
	s.OnChange(func(settings.Settings) { w.settingsChanged() })
	app.Lifecycle().SetOnEnteredForeground(func() { w.play.Attempt(r.Sync()) })
	w.frame.SetMaster()
	w.frame.SetPadded(false)
	w.frame.SetCloseIntercept(w.quit)
	w.frame.Canvas().SetOnTypedKey(w.typedKey)
	w.frame.Canvas().SetOnTypedRune(w.typedRune)
	w.frame.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { w.pasteFEN() })
	w.frame.Resize(firstSize)
	return w
}

func (w *window) build() {
	w.play = play.New(w.room, w.settings, w.frame.Canvas())
	w.play.OnDrawn, w.play.OnSetUp = w.followScreen, w.showEditor
	w.games, w.editor, w.stage = nil, nil, container.NewStack()
	w.rail, w.banners, w.menus = newRail(w), newBanners(w), newMenus(w)
	w.showPlay()
	w.banners.draw()
	w.frame.SetMainMenu(w.menus.bar)
	w.frame.SetContent(container.NewBorder(nil, nil, w.rail.content, nil,
		controls.Column(0, w.stage, w.banners.content, w.stage)))
}

func (w *window) show(s screen) {
	if w.current != s {
		w.current, w.stage.Objects = s, []fyne.CanvasObject{s.Content()}
		w.frame.Canvas().Unfocus()
		w.stage.Refresh()
	}
	w.rail.draw()
	w.followScreen()
}

func (w *window) showPlay() { w.show(w.play) }

func (w *window) showGames() {
	if w.games == nil {
		w.games = games.New(w.store, w.room, w.settings, w.frame, w.showPlay)
	}
	w.show(w.games)
	w.games.Reload()
}

func (w *window) showEditor() {
	if w.editor == nil {
		w.editor = editor.New(w.settings, w.frame.Canvas(), func(start *board.Position) {
			if w.showPlay(); start != nil {
				w.play.StartFrom(*start)
			}
		})
	}
	if w.current != w.editor {
		w.editor.Edit(w.play.Shown())
		w.show(w.editor)
	}
}

func (w *window) pasteFEN() {
	if !w.dialogOpen() {
		w.showEditor()
		w.editor.Paste(w.app.Clipboard().Content())
	}
}

func (w *window) dialogOpen() bool { return w.frame.Canvas().Overlays().Top() != nil }

func (w *window) typedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape && controls.CloseDialog(w.frame.Canvas()) || w.dialogOpen() {
		return
	}
	w.current.TypedKey(event)
}

func (w *window) typedRune(r rune) {
	if !w.dialogOpen() {
		w.current.TypedRune(r)
	}
}

func (w *window) roomChanged() {
	w.play.RoomChanged()
	w.banners.draw()
	w.heartbeat.adjust()
}

func (w *window) settingsChanged() {
	w.play.SettingsChanged()
	if w.current == w.games {
		w.games.Reload()
	}
}

// followScreen puts the game's state in the title, where a task bar shows it too.
func (w *window) followScreen() {
	if title := w.current.Headline() + " – " + w.config.Name; title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
	w.menus.update()
}

func (w *window) exportOpenGame() {
	game := w.room.Game()
	export.Ask(w.frame, export.NameFor(game.Room), func(to io.Writer) error { return library.Export(to, game) })
}

func (w *window) exportAllGames() {
	export.Ask(w.frame, export.NameFor(0), func(to io.Writer) error { return library.ExportAll(to, w.store) })
}

// quit asks first if it would lose a game that could not be saved.
func (w *window) quit() {
	if w.room.SaveError() != nil {
		w.play.Attempt(w.room.Sync())
	}
	if w.room.SaveError() == nil {
		w.app.Quit()
		return
	}
	controls.CloseDialog(w.frame.Canvas())
	controls.Confirm(w.frame, text.Get("quit.question"), text.Get("quit.warning"),
		text.Get("quit.anyway"), text.Get("action.cancel"), w.app.Quit)
}
