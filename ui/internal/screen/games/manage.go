package games

import (
	"cmp"
	"context"

	"rookery/core/library"
	"rookery/ui/internal/app"
	"rookery/ui/internal/dialog/collect"
	"rookery/ui/internal/dialog/details"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/sources"
)

// selected returns the selected games, after any name that is being typed has been stored.
func (s *Screen) selected() library.Listing {
	games := s.list.games.Pick(s.selection.rows...)
	s.saveNames()
	return games
}

func summariesOf(games library.Listing) []library.GameSummary {
	summaries := make([]library.GameSummary, games.Len())
	for row := range summaries {
		summaries[row] = games.Game(row)
	}
	return summaries
}

func (s *Screen) editDetails() {
	games, from := s.selected(), s.Library
	s.Games.ReadFull(&s.preparing, func(ctx context.Context, load library.RoomLoader) func() {
		shared, err := from.SharedDetails(ctx, games, load)
		return func() {
			if s.Complain(err); err != nil {
				return
			}
			summaries := summariesOf(games)
			details.Edit{Games: summaries, Shared: shared, Save: func(changed library.Details, done func(error)) {
				s.Games.EditDetails(app.ChangeOf(changed, summaries...), func(undo app.DetailChange, err error) {
					if done(err); err == nil {
						s.offerUndo(len(summaries), undo)
					}
				})
			}}.Show(s.Window, s.Session)
		}
	})
}

func (s *Screen) offerUndo(games int, undo app.DetailChange) {
	s.Banner.Publish(controls.Message{Text: text.Count("details.changed", games)}.WithAction(text.Get("study.undo"), func() {
		s.Games.EditDetails(undo, func(_ app.DetailChange, err error) {
			s.Tell(text.Get("details.restored"))
			s.Complain(err)
		})
	}))
}

func (s *Screen) chooseCollections() {
	games, from := s.selected(), s.Library
	if games.Len() > library.MaxAtOnce {
		s.Complain(library.ErrTooMany)
		return
	}
	s.Games.Read(&s.preparing, func(context.Context) func() {
		choice := collect.Choice{Games: games.Refs(), Done: s.Tell}
		var unlisted, unread error
		choice.Existing, unlisted = from.Collections()
		choice.Holding, unread = from.CollectionsHolding(choice.Games)
		return func() {
			if err := cmp.Or(unlisted, unread); err != nil {
				s.Complain(err)
				return
			}
			choice.Show(s.Window, s.Session)
		}
	})
}

func (s *Screen) renameCollection() {
	collect.Rename(s.Window, s.Session, s.filters.source.Chosen().Collection, func(name library.Collection) {
		s.filters.source.Set(sources.Source{Kind: sources.Collection, Collection: name})
	})
}

func (s *Screen) askToRemoveSource() {
	name, games := s.filters.source.Chosen().Collection, s.Library
	if name == "" {
		s.askToRemoveImport()
		return
	}
	controls.Confirm(s.Window, text.Get("collection.remove-question"),
		text.Format("collection.remove-warning", text.Args{"Name": text.OneLine(string(name))}),
		text.Get("action.delete"), text.Get("action.cancel"), func() {
			s.changeLibrary(func() (string, error) { return text.Get("collection.removed"), games.RemoveCollection(name) })
		})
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
	source, games := s.filters.source.Chosen().Import, s.Library
	controls.Confirm(s.Window, text.Get("games.remove-import-question"),
		text.Format("games.remove-import-warning", text.Args{"Name": s.filters.source.ImportName(source)}),
		text.Get("action.delete"), text.Get("action.cancel"), func() {
			s.changeLibrary(func() (string, error) {
				kept, err := games.RemoveImport(source)
				if kept == 0 {
					return text.Get("games.removed"), err
				}
				return text.Get("games.removed") + " " + text.Count("games.kept", kept), err
			})
		})
}
