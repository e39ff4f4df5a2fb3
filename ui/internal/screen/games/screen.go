// Package games is the screen that lists the rooms and the library's games.
package games

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/app/task"
	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/dialog/importer"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Entry lists the screen.
var Entry = screen.Entry{
	Name: screen.Games, Title: "games.title", Icon: fynetheme.ListIcon, Shortcut: fyne.Key2,
	New: func(env *screen.Env) screen.Screen { return &Screen{Env: env} },
}

// Screen is the list of games, with the chosen ones in the side panel.
type Screen struct {
	screen.Base
	*screen.Env

	listing   task.Latest
	selection selection
	pressedAt time.Time
	lastRoom  roomVersion
	renaming  bool // a keystroke in a name is being stored, which must not reload the list
	// resetView has the next listing drop the selection, and start at the top or at the wanted game.
	resetView bool
	wanted    library.GameRef

	filters      *filters
	list         *list
	panel        *panel
	count, empty *controls.Text
	notice       *controls.Notice
	widen        *controls.Button
	clear        *fyne.Container

	footer, column, content *fyne.Container
}

// roomVersion identifies a state of the open room, to tell whether it has changed between visits.
type roomVersion struct {
	game     store.ID
	revision store.Revision
}

// Build implements screen.Screen. The search, the filters and the order outlast a change of language.
func (s *Screen) Build(context.Context) fyne.CanvasObject {
	old := s.filters
	*s = Screen{
		Env: s.Env, notice: controls.NewNotice(),
		count: controls.NewLine("", controls.Quiet), empty: controls.NewParagraph(text.Get("games.loading"), controls.Quiet),
	}
	s.filters = newFilters(s.queryChanged, s.askToRemoveImport)
	s.filters.search.OnSubmitted = func(string) { s.Window.Canvas().Unfocus() }
	s.list, s.panel = newList(&s.selection, s.Settings, s.rowPressed), newPanel(s)
	s.widen = controls.NewMainButton(text.Get("games.widen"), s.dropFilters)
	s.clear = controls.Row(theme.Gap, nil, s.widen, controls.NewButton(text.Get("games.clear"), func() { s.filter(0) }))
	gap := layout.NewSpacer()
	s.footer = controls.Row(theme.Gap, gap, s.filters.sortRow, gap,
		controls.NewButton(text.Get("games.export-list"), func() { s.export(s.list.games) }))
	s.column = controls.Column(theme.Gap, s.list,
		controls.Row(theme.Margin, s.count, controls.NewText(text.Get("games.title"), controls.Headline), s.count,
			controls.NewButton(text.Get("menu.open"), func() { importer.ChooseFile(s.Window, s.Session) })),
		s.filters.content, s.notice, s.empty, s.clear, s.list, s.footer)
	s.filters.resized = func() { controls.Arrange(s.column) }
	const widestList = 900
	s.content = controls.Page(widestList, controls.NewPanel(s.column), s.panel.content)
	for _, later := range []fyne.CanvasObject{s.clear, s.footer, s.panel.content} {
		later.Hide()
	}
	if old != nil {
		s.filters.copyFrom(old)
	}
	return s.content
}

// Enter implements screen.Screen. The selection stays, unless the open room has changed since the last Enter.
func (s *Screen) Enter(ctx context.Context, route screen.Route) error {
	s.GamesChanged.Subscribe(ctx, s.reload)
	s.ImportChanged.Subscribe(ctx, s.importChanged)
	s.Flushing.Subscribe(ctx, s.saveNames)
	s.SettingsChanged.Subscribe(ctx, func() {
		s.list.set(s.list.games)
		s.panel.draw()
	})
	s.panel.room.showError(nil)
	if open := s.Room.Game(); s.lastRoom != (roomVersion{open.ID, open.Revision}) {
		s.lastRoom = roomVersion{open.ID, open.Revision}
		s.resetView, s.wanted = true, library.RoomRef(open.ID)
	}
	if list, ok := route.(screen.ListImport); ok {
		s.filter(list.Source)
	} else {
		s.reload()
	}
	return nil
}

// Headline implements screen.Screen.
func (*Screen) Headline() string { return text.Get("games.title") }

// Commands implements screen.Screen.
func (s *Screen) Commands() screen.Commands {
	return screen.Commands{SelectAll: controls.Always(s.selectAll)}
}

// saveNames saves a name that is still being typed.
func (s *Screen) saveNames() {
	for _, field := range s.panel.room.names {
		field.save()
	}
}

func (s *Screen) exportSelection() { s.export(s.list.games.Pick(s.selection.rows...)) }

func (s *Screen) reviewSelection() {
	games := make([]library.GameSummary, len(s.selection.rows))
	for i, row := range s.selection.rows {
		games[i] = s.list.games.Game(row)
	}
	s.ReviewAll(games)
}

func (s *Screen) export(games library.Listing) {
	s.Export.Ask(export.NameFor(0), s.Games.ExportListing(games))
}
