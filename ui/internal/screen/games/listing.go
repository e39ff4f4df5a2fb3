package games

import (
	"cmp"
	"context"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/sources"
)

// filter shows all the games of an import, or all games if it is 0.
func (s *Screen) filter(source store.ImportID) {
	s.filters.search.Fill("")
	s.filters.reset(source)
	s.queryChanged()
}

// listOnly keeps the selection when Back returns to the same games.
func (s *Screen) listOnly(games screen.ListGames) {
	if s.filters.only == games {
		s.reload()
		return
	}
	s.filters.search.Fill("")
	s.filters.reset(0)
	s.filters.only = games
	s.queryChanged()
}

// dropFilters keeps the search, so that one typed while an import was selected can cover all games.
func (s *Screen) dropFilters() {
	s.filters.reset(0)
	s.queryChanged()
}

func (s *Screen) queryChanged() {
	s.resetView, s.wanted = true, library.GameRef{}
	s.saveNames()
	s.filters.draw()
	s.reload()
}

// listResult is what the background query returns.
type listResult struct {
	games     library.Listing
	sources   sources.Available
	selection selection
	err       error
}

// reload asks the library again, in the background.
func (s *Screen) reload() {
	if s.renaming {
		return
	}
	games, query, before, picked := s.Library, s.filters.query(), s.list.games, s.selection
	resetView, wanted := s.resetView, s.wanted
	s.Games.Read(&s.listing, func(ctx context.Context) func() {
		var found listResult
		found.games, found.err = games.List(ctx, query)
		found.sources = sources.Read(games)
		switch {
		case !resetView:
			found.selection = selectGames(picked.games(before), found.games, picked.cursor)
		case !wanted.IsZero():
			found.selection = selectGames(map[library.GameRef]bool{wanted: true}, found.games, 0)
		default:
			found.selection = selectGames(nil, found.games, 0)
		}
		return func() {
			if !resetView && picked.version != s.selection.version {
				s.reload() // The player has chosen something else meanwhile.
				return
			}
			s.showResult(&found, resetView)
		}
	})
}

func (s *Screen) showResult(found *listResult, resetView bool) {
	if !s.filters.source.Update(found.sources) {
		s.filter(0) // That import or collection has been removed.
		return
	}
	s.filters.draw()
	s.scope.SetMessage(controls.Message{Text: s.filters.only.Title}.
		WithAction(text.Get("games.back"), s.Router.Back).WithAction(text.Get("games.clear"), func() { s.filter(0) }))
	s.accuracies.expire()
	s.resetView, s.selection = false, found.selection
	if resetView {
		s.list.pos = scrollPos{}
	}
	s.notice.SetMessage(controls.Complaint(cmp.Or(s.Games.RoomsError(), found.err)))
	rows := found.games.Len()
	s.drawCount(rows)
	controls.SetVisible(s.empty, rows == 0)
	controls.SetVisible(s.widen, s.filters.active() > 0 && s.filters.hasSearch())
	controls.SetVisible(s.clear, rows == 0 && s.filters.narrowed())
	controls.SetVisible(s.ways, rows == 0 && !s.filters.narrowed() && !s.Imports.Status().Busy)
	controls.SetVisible(s.footer, rows > 0)
	s.list.set(found.games)
	s.panel.draw()
	controls.Arrange(s.content, s.column, s.clear)
	if resetView && rows > 0 && s.list.Size().Height > 0 {
		s.list.reveal(s.selection.cursor)
	}
}

// importChanged keeps an empty list from saying that there are no games while they are being read.
func (s *Screen) importChanged() {
	if s.Imports.Status().Busy && s.list.games.Len() == 0 {
		s.drawCount(0)
		controls.Arrange(s.column)
	}
}

func (s *Screen) drawCount(rows int) {
	count, whyEmpty := text.Count("games.count", rows), text.Get("games.empty")
	switch {
	case s.filters.source.Chosen().Kind == sources.Mine && s.filters.active() == 1 && !s.filters.hasSearch():
		whyEmpty = text.Get("games.none-mine")
	case s.filters.narrowed():
		whyEmpty = text.Get("games.no-match")
	case rows == 0 && s.Imports.Status().Busy:
		count, whyEmpty = "", text.Get("games.importing")
	}
	s.count.Set(count)
	s.empty.Set(whyEmpty)
}
