package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/coach"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/editor"
	"rookery/ui/internal/engines"
	"rookery/ui/internal/games"
	"rookery/ui/internal/help"
	"rookery/ui/internal/importer"
	"rookery/ui/internal/language"
	"rookery/ui/internal/opponent"
	"rookery/ui/internal/play"
	"rookery/ui/internal/prefs"
	"rookery/ui/internal/rooms"
	"rookery/ui/internal/study"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/train"
)

// screen is what the window needs of each thing that it can show.
type screen interface {
	Content() fyne.CanvasObject
	Headline() string
	SettingsChanged()
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}

type window struct {
	workers
	app      fyne.App
	frame    fyne.Window
	config   Config
	store    *store.Store
	room     *room.Room
	settings *settings.File
	seat     *opponent.Seat
	workshop *opponent.Workshop
	library  *library.Library
	rooms    *rooms.Shelf
	imports  *importer.Queue
	coach    *coach.Coach

	play    *play.Screen
	games   *games.Screen // made when first shown, like the four below
	study   *study.Screen
	train   *train.Screen
	editor  *editor.Screen
	help    *help.Screen
	current screen
	stage   *fyne.Container
	editing bool     // the editor holds a position that is neither started nor given up
	held    store.ID // the game whose clock is paused because it is out of sight

	openedAt  whereabouts // when an import was last asked for
	studyFrom screen      // where Back leads
	naming    bool        // the openings' names have been asked for

	rail      *rail
	banners   *banners
	menus     *menus
	heartbeat heartbeat

	generation int // the store's, when it was last heeded
	fromCoach  coachNews
	cues       cues
	// languageNote says why the language asked for is not the one in use.
	languageNote string
}

func newWindow(app fyne.App, config Config, saved *store.Store, r *room.Room, s *settings.File, work workers) *window {
	chosen := s.Current()
	app.Settings().SetTheme(theme.For(chosen.Appearance))
	w := &window{workers: work, app: app, frame: app.NewWindow(config.Name), config: config, store: saved, room: r, settings: s}
	w.heartbeat.window = w
	w.seat, w.workshop = opponent.New(r, s, w.minds, w.post), opponent.NewWorkshop(s, w.post)
	w.library = library.New(config.DataFolder)
	w.rooms = &rooms.Shelf{Room: r, Library: w.library, Tasks: w.tasks, DataFolder: config.DataFolder, OnLoaded: w.libraryChanged}
	w.imports = &importer.Queue{Library: w.library, Tasks: w.tasks, OnProgress: func() { w.banners.drawImport() }, OnDone: w.imported}
	w.setUpCoach()
	reopening := r.Reopen()
	w.build()
	w.play.Attempt(reopening)
	w.soundTheGame()
	w.tellNews()

	r.OnChange(w.roomChanged)
	s.OnChange(w.settingsChanged)
	app.Lifecycle().SetOnStarted(w.started)
	app.Lifecycle().SetOnStopped(w.stopped)
	app.Lifecycle().SetOnEnteredForeground(w.cameToFront)
	w.frame.SetMaster()
	w.frame.SetPadded(false)
	w.frame.SetCloseIntercept(w.quit)
	w.frame.Canvas().SetOnTypedKey(w.typedKey)
	w.frame.Canvas().SetOnTypedRune(w.typedRune)
	w.frame.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { w.paste() })
	w.frame.Canvas().AddShortcut(&fyne.ShortcutSelectAll{}, func(fyne.Shortcut) { w.selectAll() })
	w.frame.SetOnDropped(w.dropped)
	w.frame.Resize(fyne.NewSize(chosen.Window.Width, chosen.Window.Height))
	w.play.Prepare()
	return w
}

// build makes every widget afresh, which is how the language changes.
func (w *window) build() {
	studied, studying, training := w.study, w.studying(), w.training()
	if w.leaveScreen(); studied != nil {
		studied.Close()
	}
	w.languageNote = language.Apply(w.settings.Current().Language)
	w.play = play.New(w.room, w.settings, w.seat, w.frame.Canvas())
	w.play.OnDrawn, w.play.OnSetUp, w.play.OnStudy, w.play.OnReview = w.followScreen, w.showEditor, w.studyOpenGame, w.reviewOpenGame
	w.games, w.study, w.editor, w.help, w.stage = nil, nil, nil, nil, container.NewStack()
	w.rail, w.banners, w.menus = newRail(w), newBanners(w), newMenus(w)
	w.showPlay()
	if studied != nil {
		if w.enterStudy(studied.Study(), studied.Position().Hash()); !studying {
			w.showPlay()
		}
	}
	w.rebuildTrain(training)
	if w.naming {
		w.naming = false
		w.nameOpenings()
	}
	w.banners.drawImport()
	w.banners.draw()
	w.frame.SetMainMenu(w.menus.bar)
	w.frame.SetContent(container.NewBorder(nil, nil, w.rail.content, nil,
		w.banners.overStage))
}

func (w *window) show(s screen) {
	if w.current != s {
		w.leaveScreen()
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
	w.releaseClock()
}

func (w *window) showGames() {
	if w.games == nil {
		w.games = games.New(games.Config{
			Window: w.frame, Room: w.room, Rooms: w.rooms, Library: w.library, Settings: w.settings, Tasks: w.tasks,
			Opened: w.showOpened, OnRead: w.heedDamage, Study: func(game *library.Study) { w.showStudy(game, 0) },
			Review: w.reviewStudy, ReviewMany: w.reviewMany,
			Import: w.chooseFile, ExportRoom: w.exportGame, ExportGames: w.exportListing, Tell: func(words string) { w.banners.tell(words) },
		})
	}
	w.show(w.games)
	w.games.Reload()
}

func (w *window) showEditor() {
	if w.editor == nil {
		w.editor = editor.New(w.settings, w.frame.Canvas(), w.leaveEditor)
	}
	if !w.editing {
		w.editing = true
		w.editor.Edit(w.play.Shown())
	}
	w.editor.SettingsChanged()
	w.show(w.editor)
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
	prefs.Show(w.frame, w.settings, w.languageNote, func() { engines.Show(w.frame, w.settings, w.workshop) })
}

func (w *window) selectAll() {
	if w.current == w.games && !w.dialogOpen() {
		w.games.SelectAll()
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

// followScreen puts the game's state in the title, where a task bar shows it too.
func (w *window) followScreen() {
	if title := w.current.Headline() + " – " + w.config.Name; title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
	w.menus.update()
	w.holdBacklog()
	w.heedDamage()
}

func (w *window) tellNews() {
	var crash string
	if w.config.CrashLog != "" {
		crash = text.Crash(w.config.CrashLog)
	}
	w.banners.tell(strings.TrimSpace(crash + " " + w.languageNote))
}

func (w *window) started() {
	w.workshop.FindStockfish()
	w.nameOpeningsAfter(afterFirstFrames)
	w.openGivenFiles()
}
