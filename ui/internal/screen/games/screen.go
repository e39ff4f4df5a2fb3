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
	"rookery/ui/internal/dialog/fetch"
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

const widestList, wayWidth = 900, 300

// Screen is the list of games, with the chosen ones in the side panel.
type Screen struct {
	screen.Base
	*screen.Env

	listing task.Latest
	// preparing reads what a dialog is about to show.
	preparing   task.Latest
	accuracies  accuracies
	selection   selection
	pressedAt   time.Time
	lastEntered library.GameRef
	// picking has a plain click add or drop a game.
	picking  bool
	lastRoom roomVersion
	renaming bool // a keystroke in a name is being stored, which must not reload the list
	// resetView has the next listing drop the selection, and start at the top or at the wanted game.
	resetView bool
	wanted    library.GameRef

	filters            *filters
	list               *list
	panel              *panel
	count, empty       *controls.Text
	notice, scope      *controls.Notice
	widen, fetch, pick *controls.Button
	clear, ways        *fyne.Container

	heading, footer, column, content *fyne.Container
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
		Env: s.Env, notice: controls.NewNotice(), scope: controls.NewNotice(),
		count: controls.NewLine("", controls.Quiet), empty: controls.NewParagraph(text.Get("games.loading"), controls.Quiet),
	}
	s.filters = newFilters(s.Settings, s.queryChanged, s.renameCollection, s.askToRemoveSource)
	s.filters.search.OnSubmitted = func(string) { s.Window.Canvas().Unfocus() }
	s.list, s.panel = newList(&s.selection, s.Settings, s.rowPressed), newPanel(s)
	s.list.accuracy, s.list.moved = s.accuracyLabel, s.readAccuracies
	s.ways = controls.Column(theme.Gap, nil)
	for _, way := range s.waysToAdd() {
		s.ways.Add(controls.Row(0, nil, controls.Wide(wayWidth, controls.NewButton(way.Label, way.Run))))
	}
	s.widen = controls.NewMainButton(text.Get("games.widen"), s.dropFilters)
	s.clear = controls.Row(theme.Gap, nil, s.widen, controls.NewButton(text.Get("games.clear"), func() { s.filter(0) }))
	gap := layout.NewSpacer()
	s.pick = controls.NewButton(text.Get("games.select"), func() { s.setPicking(!s.picking) })
	s.footer = controls.Row(theme.Gap, gap, s.filters.sortRow, gap, s.pick,
		controls.NewButton(text.Get("games.export-list"), func() { s.export(s.list.games) }))
	s.fetch = controls.NewButton(text.Get("fetch.new"), fetch.NewGames(s.Session).Run)
	s.heading = controls.Row(theme.Gap, s.count, controls.NewText(text.Get("games.title"), controls.Headline), s.count, s.fetch, s.newAddButton())
	s.column = controls.Column(theme.Gap, s.list,
		s.heading, s.scope, s.filters.content, s.notice, s.empty, s.clear, s.ways, s.list, s.footer)
	s.filters.resized = func() { controls.Arrange(s.column) }
	s.content = controls.Page(widestList, controls.NewPanel(s.column), s.panel.content)
	for _, later := range []fyne.CanvasObject{s.clear, s.ways, s.footer, s.panel.content} {
		later.Hide()
	}
	if old != nil {
		s.filters.copyFrom(old)
	}
	return s.content
}

// Enter implements screen.Screen. The selection stays, unless since the last
// Enter the open room has changed or a game has been entered.
func (s *Screen) Enter(ctx context.Context, route screen.Route) error {
	s.GamesChanged.Subscribe(ctx, s.reload)
	s.ImportChanged.Subscribe(ctx, s.importChanged)
	s.ReviewStored.Subscribe(ctx, s.reviewStored)
	s.AccountsChanged.Subscribe(ctx, s.drawFetch)
	s.StorageChanged.Subscribe(ctx, s.drawFetch)
	s.Flushing.Subscribe(ctx, s.saveNames)
	s.SettingsChanged.Subscribe(ctx, func() {
		s.list.set(s.list.games)
		s.panel.draw()
	})
	s.drawFetch()
	s.panel.room.showError(nil)
	if open := s.Room.Game(); s.lastRoom != (roomVersion{open.ID, open.Revision}) {
		s.lastRoom = roomVersion{open.ID, open.Revision}
		s.resetView, s.wanted = true, library.RoomRef(open.ID)
	}
	if entered := s.Games.Entered; entered != s.lastEntered {
		s.lastEntered, s.resetView, s.wanted = entered, true, entered
	}
	switch route := route.(type) {
	case screen.ListImport:
		s.filter(route.Source)
	case screen.ListGames:
		s.listOnly(route)
	case screen.Name:
		s.listOnly(screen.ListGames{})
	default:
		s.reload()
	}
	return nil
}

// Leave implements screen.Screen.
func (s *Screen) Leave() {
	s.preparing.Cancel()
	s.accuracies.reading.Cancel()
}

// Bookmark implements screen.Screen.
func (s *Screen) Bookmark() screen.Route {
	if s.filters.only.Games == nil {
		return nil
	}
	return s.filters.only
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

func (s *Screen) reviewSelection() { s.ReviewAll(summariesOf(s.selected())) }

func (s *Screen) export(games library.Listing) {
	name := export.NameFor(0)
	if games.Len() == 1 {
		name = export.NameOf(title(new(games.Game(0))))
	}
	s.Export.Ask(name, s.Games.ExportListing(games))
}
