package study

import (
	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/train/repertoire"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// repertoireStatus is the status of a study that is a repertoire.
func (s *Screen) repertoireStatus(side board.Color) status {
	c := s.cursor
	if first, transposes := repertoire.Transposition(c.tree(), c.at); transposes && c.tree().Next(c.at) == record.Root {
		return status{text.Get("repertoire.transposes"), controls.Action{Label: text.Get("correct.go-there"), Run: func() { s.goTo(first) }}, true}
	}
	done := func() { s.Router.Go(screen.ShowRepertoire{Side: side}) }
	return status{text.Get("repertoire.editing"), controls.Action{Label: text.Get("action.done"), Run: done}, true}
}

// repertoireItems offer the line up to the board's position to each repertoire but the one on the board.
func (s *Screen) repertoireItems() (items []*fyne.MenuItem) {
	c := s.cursor
	own, isRepertoire := repertoire.SideOf(c.study)
	for _, side := range []board.Color{board.White, board.Black} {
		if !isRepertoire || side != own {
			items = append(items, &fyne.MenuItem{
				Label:    text.Format("repertoire.add-line", text.Args{"Side": text.Side(side)}),
				Disabled: c.at == record.Root || c.tree().Rules() != board.Standard,
				Action:   func() { s.AddToRepertoire(side, repertoire.LineTo(c.tree(), c.at)) },
			})
		}
	}
	return items
}

// openAtLine opens a study after some moves from its start, and adds those that it lacks.
func (s *Screen) openAtLine(route screen.StudyLine) (*cursor, error) {
	study, err := s.OpenStudy(route.Game)
	if err != nil {
		return nil, err
	}
	c := newCursor(study, 0)
	return c, c.playLine(route.Moves)
}

// boardWith returns an analysis board with a game's moves, at one of them.
func (s *Screen) boardWith(route screen.AnalyseLine) (*cursor, error) {
	c := newCursor(s.Library.Analyse(*route.Game.Position(0)), 0)
	err := c.playLine(search.GameOf(route.Game).Moves)
	for range route.Game.Len() - route.Ply {
		c.at = c.previous()
	}
	return c, err
}
