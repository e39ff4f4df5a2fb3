package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/platform/language"
	"rookery/ui/internal/screen/editor"
	"rookery/ui/internal/screen/games"
	"rookery/ui/internal/screen/help"
	"rookery/ui/internal/screen/play"
	"rookery/ui/internal/screen/study"
	"rookery/ui/internal/screen/train"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// window places the screens, and passes news and requests between them and the backend.
type window struct {
	*backend
	app    fyne.App
	frame  fyne.Window
	config Config

	play    *play.Screen
	games   *games.Screen // made when first shown, like the four below
	study   *study.Screen
	train   *train.Screen
	editor  *editor.Screen
	help    *help.Screen
	current screen

	stage   *fyne.Container
	rail    *rail
	banners *banners
	menus   *menus

	exports   exports
	sounds    sounds
	heartbeat heartbeat
	clockHold clockHold
	openings  openingNames

	editing      bool        // the editor holds a position that is neither started nor given up
	covered      bool        // Settings is over the board
	studyFrom    screen      // where Back leads
	openedAt     whereabouts // when an import was last asked for
	generation   int         // the store's, when it was last heeded
	damageHeeded string
	fromCoach    coachNews
	// recoveryPutOff is true once the offer of unsaved work is left for the next launch.
	recoveryPutOff bool
	// languageNote says why the language asked for is not the one in use.
	languageNote string
}

func newWindow(app fyne.App, config Config, b *backend) *window {
	chosen := b.settings.Current()
	app.Settings().SetTheme(theme.For(chosen.Appearance))
	w := &window{backend: b, app: app, frame: app.NewWindow(config.Name), config: config}
	w.sounds = sounds{room: b.room, settings: b.settings, speaker: b.speaker}
	w.heartbeat = heartbeat{room: b.room, onTick: w.clockTicked, report: func(err error) { w.play.Attempt(err) }}
	w.clockHold = clockHold{room: b.room}
	w.openings = openingNames{room: b.room, tasks: b.tasks, onRead: func() { w.play.NameOpenings() }}
	b.rooms.OnLoaded, b.coach.OnChange = w.libraryChanged, w.coachChanged
	b.imports.OnProgress, b.imports.OnDone = func() { w.banners.drawImport() }, w.imported
	b.imports.OnQuestion = w.askEncoding
	b.library.OnRepair(func() { b.post(w.libraryChanged) })
	reopening := b.room.Reopen()
	w.build()
	w.play.Attempt(reopening)
	w.sounds.gameChanged()
	w.tellNews()

	b.room.OnChange(w.roomChanged)
	b.settings.OnChange(w.settingsChanged)
	app.Lifecycle().SetOnStarted(w.started)
	app.Lifecycle().SetOnEnteredForeground(w.catchUp)
	w.frame.SetMaster()
	w.frame.SetPadded(false)
	w.frame.SetCloseIntercept(w.quit)
	w.listenToKeys()
	w.frame.SetOnDropped(w.dropped)
	w.frame.Resize(fyne.NewSize(chosen.Window.Width, chosen.Window.Height))
	w.play.Prepare()
	return w
}

// build makes every widget afresh, which is how the language changes.
func (w *window) build() {
	w.leaveScreen()
	if w.study != nil {
		w.study.Close()
	}
	goBack := w.rememberPlace()
	w.languageNote = language.Apply(w.settings.Current().Language)
	w.play = play.New(w.room, w.settings, w.seat, w.frame.Canvas())
	w.play.OnDrawn, w.play.OnSetUp, w.play.OnStudy, w.play.OnReview = w.followScreen, w.showEditor, w.studyOpenGame, w.reviewOpenGame
	w.games, w.study, w.editor, w.help, w.stage = nil, nil, nil, nil, container.NewStack()
	w.banners = newBanners(w.backend, w.stage, bannerActions{
		exportUnsaved: w.exportUnsavedGames, cancelBacklog: w.cancelBacklog, acceptOffer: w.acceptOffer, declineOffer: w.declineOffer,
	})
	w.exports = exports{w.backend, export.Exporter{Window: w.frame, Tasks: w.tasks, Settings: w.settings, Tell: w.banners.tell}}
	w.rail, w.menus = newRail(w), newMenus(w)
	w.showPlay()
	goBack()
	w.openings.repeat()
	w.showRecoveryOffer()
	w.banners.drawImport()
	w.banners.draw()
	w.frame.SetMainMenu(w.menus.bar)
	w.frame.SetContent(container.NewBorder(nil, nil, w.rail.content, nil, w.banners.overStage))
}

// rememberPlace returns a function that carries the work in hand over to new screens, and shows the one that was in view.
func (w *window) rememberPlace() (goBack func()) {
	studied, listed, edited, editing := w.study, w.games, w.editor, w.editing
	inStudy, inTraining, inEditor, inGames, inHelp := w.studying(), w.training(), w.current == w.editor, w.current == w.games, w.current == w.help
	return func() {
		if studied != nil {
			w.enterStudy(studied.Study(), studied.Position().Hash())
			if !inStudy {
				w.showPlay()
			}
		}
		w.rebuildTrain(inTraining)
		if editing {
			w.edit(edited.Setup())
		}
		if listed != nil {
			w.buildGames()
			w.games.FilterLike(listed)
		}
		switch {
		case inEditor:
			w.showEditor()
		case inGames:
			w.showGames()
		case inHelp:
			w.showHelp(help.HowToPlay)
		}
	}
}

func (w *window) tellNews() {
	var crash string
	if w.config.CrashLog != "" {
		crash = text.Crash(w.config.CrashLog)
	}
	w.banners.say(controls.Message{Words: strings.TrimSpace(crash + " " + w.languageNote), Problem: true})
}

func (w *window) started() {
	w.workshop.FindStockfish()
	w.openings.readIfNeeded(afterFirstFrames)
	w.checkLibrary()
	w.openGivenFiles()
}
