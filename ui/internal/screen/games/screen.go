// Package games is the screen that lists the rooms and the library's games.
package games

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"rookery/core/library"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/rooms"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Config is what the screen needs from the window.
type Config struct {
	Window   fyne.Window
	Room     *room.Room
	Rooms    *rooms.Shelf
	Library  *library.Library
	Settings *settings.File
	Tasks    *task.Runner

	// Opened is called once a game has been opened in the room.
	Opened func()
	// OnRead is called after each use of the database, any of which may find it damaged.
	OnRead      func()
	Study       func(*library.Study)
	Review      func(*library.Study)
	ReviewMany  func([]library.Card)
	Import      func()
	Importing   func() bool
	ExportRoom  func(store.Game)
	ExportGames func(library.Listing)
	Tell        func(words string)
}

// Screen is the list of games, with the chosen ones in the side panel.
type Screen struct {
	Config

	listing     task.Latest
	unreadRooms error
	selection   selection
	pressedAt   time.Time
	visited     visit
	renaming    bool // a key of a name is being saved
	// fresh says that the next listing starts from its top, or from the wanted room.
	fresh  bool
	wanted store.ID

	filters      *filters
	list         *list
	panel        *panel
	count, empty *controls.Text
	notice       *controls.Notice
	widen        *controls.Button
	clear        *fyne.Container

	foot, column, content *fyne.Container
}

// visit is the open room as it was when the screen was last shown.
type visit struct {
	game     store.ID
	revision store.Revision
}

// New returns the screen. Call Reload to show it, and Update after each change of the room while it is on show.
func New(config Config) *Screen {
	s := &Screen{
		Config: config, notice: controls.NewNotice(),
		count: controls.NewLine("", controls.Quiet), empty: controls.NewParagraph(text.Get("games.loading"), controls.Quiet),
	}
	s.filters = newFilters(s.queryChanged, s.askToRemoveImport)
	s.filters.search.OnSubmitted = func(string) { s.Window.Canvas().Unfocus() }
	s.list, s.panel = newList(&s.selection, s.Settings, s.pressed), newPanel(s)
	s.widen = controls.NewMainButton(text.Get("games.widen"), s.dropFilters)
	s.clear = controls.Row(theme.Gap, nil, s.widen, controls.NewButton(text.Get("games.clear"), func() { s.Filter(0) }))
	gap := layout.NewSpacer()
	s.foot = controls.Row(theme.Gap, gap, s.filters.sorting, gap,
		controls.NewButton(text.Get("games.export-list"), func() { s.export(s.list.games) }))
	s.column = controls.Column(theme.Gap, s.list,
		controls.Row(theme.Margin, s.count, controls.NewText(text.Get("games.title"), controls.Headline), s.count,
			controls.NewButton(text.Get("menu.open"), s.Import)),
		s.filters.content, s.notice, s.empty, s.clear, s.list, s.foot)
	s.filters.resized = func() { controls.Arrange(s.column) }
	s.content = container.New(besideList{}, controls.NewPanel(s.column), s.panel.content)
	for _, later := range []fyne.CanvasObject{s.clear, s.foot, s.panel.content} {
		later.Hide()
	}
	return s
}

// Content returns the screen's widgets.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Headline names the screen.
func (*Screen) Headline() string { return text.Get("games.title") }

// SettingsChanged redraws the boards.
func (s *Screen) SettingsChanged() {
	s.list.set(s.list.games)
	s.panel.draw()
}

// SaveNames saves a name that is still being typed.
func (s *Screen) SaveNames() {
	for _, field := range s.panel.room.names {
		field.save()
	}
}

func (s *Screen) exportSelection() { s.export(s.list.games.Pick(s.selection.rows...)) }

func (s *Screen) reviewSelection() {
	cards := make([]library.Card, len(s.selection.rows))
	for i, row := range s.selection.rows {
		cards[i] = s.list.games.Card(row)
	}
	s.ReviewMany(cards)
}

func (s *Screen) export(games library.Listing) {
	s.SaveNames()
	s.ExportGames(games)
}
