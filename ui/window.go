package ui

import (
	"context"
	"runtime/debug"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/dialog/engines"
	"rookery/ui/internal/dialog/prefs"
	"rookery/ui/internal/platform/language"
	"rookery/ui/internal/platform/macos"
	"rookery/ui/internal/platform/sound"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/pieces"
)

// afterFirstFrames is when the window has surely been drawn.
const afterFirstFrames = 300 * time.Millisecond

// window is the frame around the screens: the rail, the menus, the banners and the title.
type window struct {
	*screen.Env
	app    fyne.App
	config Config

	rail    *rail
	menus   *menus
	banners *banners
	imports *imports
	backups *backups

	// inSettings is true while Settings is over the screen.
	inSettings bool
	// languageNote says why the language asked for is not the one in use.
	languageNote string
}

// newWindow does only what is quick. Call prepare and then attach.
func newWindow(program fyne.App, config Config, session *app.Session, speaker sound.Speaker) *window {
	frame := program.NewWindow(config.Name)
	w := &window{Env: screen.NewEnv(session, frame, speaker, screens...), app: program, config: config}
	w.Program = screen.Program{Name: config.Name, Version: config.Version}
	w.applyAppearance()
	w.languageNote = language.Apply(w.Settings.Current().Language)
	w.imports, w.backups = newImports(w.Env), &backups{w.Env}
	w.rail, w.menus = &rail{window: w}, &menus{window: w}

	program.Lifecycle().SetOnStarted(w.started)
	program.Lifecycle().SetOnEnteredForeground(w.Sync) // Another copy may have used the database meanwhile.
	frame.SetMaster()
	frame.SetPadded(false)
	frame.SetCloseIntercept(w.quit)
	frame.SetOnDropped(w.imports.dropped)
	frame.Canvas().SetOnTypedKey(w.typedKey)
	frame.Canvas().SetOnTypedRune(w.typedRune)
	frame.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { w.imports.paste() })
	frame.Canvas().AddShortcut(&fyne.ShortcutSelectAll{}, func(fyne.Shortcut) { w.menus.run(&w.menus.commands.SelectAll) })
	size := w.Settings.Current().Window
	frame.Resize(fyne.NewSize(size.Width, size.Height))
	return w
}

// prepare reopens the last game and builds the first screen. It leaves the frame alone, which may be opening meanwhile.
func (w *window) prepare() {
	reopening := w.Remote.Reopen()
	w.CheckStorage()
	w.Router.Go(screens[0].Name)
	w.Report(reopening)
	w.banners = newBanners(w.Env, w.backups)
}

// attach fills the frame.
func (w *window) attach() {
	pieces.ShowOn(w.Window.Canvas())
	w.build()
	var crash string
	if w.config.CrashLog != "" {
		crash = text.Crash(w.config.CrashLog)
	}
	w.Warn(strings.TrimSpace(crash + " " + w.languageNote))
	w.subscribe()
}

func (w *window) subscribe() {
	always := context.Background()
	w.Router.Moved.Subscribe(always, w.reportVisibility)
	w.Router.Moved.Subscribe(always, w.rail.draw)
	w.Router.Moved.Subscribe(always, w.banners.moved)
	w.Router.Changed.Subscribe(always, w.drawTitleAndMenus)
	w.SettingsChanged.Subscribe(always, w.drawTitleAndMenus)
	w.StorageChanged.Subscribe(always, w.drawTitleAndMenus)
	w.LanguageChanged.Subscribe(always, w.applyLanguage)
	w.AppearanceChanged.Subscribe(always, w.applyAppearance)
	w.RoomChanged.Subscribe(always, w.loadOpeningsIfNeeded)
}

// build makes the widgets around the screens.
func (w *window) build() {
	w.Window.SetMainMenu(w.menus.build())
	w.Window.SetContent(container.NewBorder(nil, nil, w.rail.build(), nil, w.banners.build()))
	w.drawTitleAndMenus()
}

// started does what need not hold up the first frame.
func (w *window) started() {
	w.Prober.AddStockfish()
	new(task.Latest).After(w.Tasks, afterFirstFrames, func() {
		go debug.FreeOSMemory() // Parsing the fonts leaves much garbage, which an idle program would keep.
		w.loadOpeningsIfNeeded()
	})
	w.collectAfterEngines()
	w.backups.checkLibrary()
	if len(w.config.Files) > 0 {
		w.OpenFiles(w.config.Files...)
	}
	macos.OnOpen(w.OpenFiles)
}

func (w *window) loadOpeningsIfNeeded() {
	if game := w.Room.Record(); game.Exists() && game.Rules() == board.Standard && game.Len() > 0 {
		w.LoadOpenings()
	}
}

// drawTitleAndMenus puts the game's state in the title, where a task bar shows it too.
func (w *window) drawTitleAndMenus() {
	if title := w.Router.Current().Headline() + " – " + w.config.Name; title != w.Window.Title() {
		w.Window.SetTitle(title)
	}
	w.menus.update()
}

func (w *window) reportVisibility() {
	switch {
	case !w.Router.At(screen.Play):
		w.SetVisibility(app.Hidden)
	case w.inSettings:
		w.SetVisibility(app.Covered)
	default:
		w.SetVisibility(app.Visible)
	}
}

func (w *window) applyAppearance() {
	w.app.Settings().SetTheme(theme.For(w.Settings.Current().Appearance))
}

// applyLanguage makes every widget afresh.
func (w *window) applyLanguage() {
	inSettings := w.inSettings
	for w.DialogOpen() {
		controls.CloseDialog(w.Window.Canvas())
	}
	w.Flush()
	w.languageNote = language.Apply(w.Settings.Current().Language)
	w.Router.Rebuild()
	w.build()
	if inSettings {
		w.showSettings()
	}
}

func (w *window) showSettings() {
	w.coverWith(prefs.Show(w.Window, w.Settings, w.languageNote, func() {
		w.coverWith(engines.Show(w.Window, w.Tasks, w.Settings, w.Prober))
	}))
}

// coverWith pauses the clock for as long as a dialog is open.
func (w *window) coverWith(dialog *controls.Dialog) {
	w.inSettings = true
	w.reportVisibility()
	dialog.OnClosed = func() {
		w.inSettings = false
		w.reportVisibility()
	}
}

func (w *window) typedKey(event *fyne.KeyEvent) {
	switch {
	case !w.DialogOpen():
		w.Router.Current().TypedKey(event)
	case event.Name == fyne.KeyEscape:
		controls.CloseDialog(w.Window.Canvas())
	}
}

func (w *window) typedRune(r rune) {
	if !w.DialogOpen() {
		w.Router.Current().TypedRune(r)
	}
}
