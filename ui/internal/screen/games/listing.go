package games

import (
	"cmp"
	"context"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// filter shows all the games of an import, or all games if it is 0.
func (s *Screen) filter(source store.ImportID) {
	s.filters.search.Fill("")
	s.filters.reset(source)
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
	sources   []library.Source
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
		found.sources, _ = games.Sources() // It fails as List does.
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
	s.filters.setSources(found.sources)
	if s.filters.indexOf(s.filters.source) < 0 {
		s.filter(0) // That import has been removed.
		return
	}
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
	case s.filters.narrowed():
		whyEmpty = text.Get("games.no-match")
	case rows == 0 && s.Imports.Status().Busy:
		count, whyEmpty = "", text.Get("games.importing")
	}
	s.count.Set(count)
	s.empty.Set(whyEmpty)
}

// changeLibrary runs work in the background, and shows its result in a banner.
func (s *Screen) changeLibrary(work func() (done string, err error)) {
	s.Games.Change(func(context.Context) func() {
		words, err := work()
		return func() {
			if err != nil {
				s.Complain(err)
			} else if words != "" {
				s.Tell(words)
			}
		}
	})
}

func (s *Screen) askToRemoveImport() {
	source, games := s.filters.sources[max(0, s.filters.indexOf(s.filters.source))], s.Library
	controls.Confirm(s.Window, text.Get("games.remove-import-question"),
		text.Format("games.remove-import-warning", text.Args{"Name": sourceName(source)}),
		text.Get("action.remove"), text.Get("action.cancel"), func() {
			s.changeLibrary(func() (string, error) {
				kept, err := games.RemoveImport(source.ID)
				if kept == 0 {
					return text.Get("games.removed"), err
				}
				return text.Get("games.removed") + " " + text.Count("games.kept", kept), err
			})
		})
}
