package games

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// panel is beside the list. It shows a room, a stored game, or a selection of several.
type panel struct {
	parent  *Screen
	content fyne.CanvasObject
	room    *detail
	stored  *storedDetail
	several *fyne.Container
	count   *controls.Text
}

func newPanel(s *Screen) *panel {
	p := &panel{parent: s, room: newDetail(s), stored: newStoredDetail(s), count: controls.NewParagraph("", controls.Headline)}
	gap := layout.NewSpacer()
	p.several = controls.Column(theme.Gap, gap, p.count, controls.NewParagraph(text.Get("games.select-help"), controls.Quiet), gap,
		controls.NewButton(text.Get("games.select-all"), s.selectAll),
		controls.NewButton(text.Get("games.select-none"), func() { s.choose(s.selection.cursor, 0) }),
		controls.NewButton(text.Get("review.selection"), s.reviewSelection),
		controls.NewMainButton(text.Get("games.export-selection"), s.exportSelection))
	p.content = controls.NewPanel(container.NewStack(p.room.column, p.stored.column, p.several))
	return p
}

func (p *panel) draw() {
	s := p.parent
	rows := s.selection.rows
	controls.SetVisible(p.content, len(rows) > 0)
	if len(rows) == 0 {
		return
	}
	card := s.list.games.Game(rows[0])
	controls.SetVisible(p.several, len(rows) > 1)
	controls.SetVisible(p.room.column, len(rows) == 1 && card.Room != nil)
	controls.SetVisible(p.stored.column, len(rows) == 1 && card.Room == nil)
	switch {
	case len(rows) > 1:
		p.count.Set(text.Count("games.selected", len(rows)))
		controls.Arrange(p.several)
	case card.Room != nil:
		p.room.show(card.Room)
	default:
		var name string
		for _, source := range s.filters.sources {
			if source.ID == card.Source {
				name = sourceName(source)
			}
		}
		p.stored.show(card, name)
	}
}

// act does one of two things, as the one game on show is a room or a stored game.
func (p *panel) act(room, stored func()) {
	switch {
	case !p.content.Visible() || p.several.Visible():
	case p.room.column.Visible():
		room()
	default:
		stored()
	}
}

func (p *panel) open() { p.act(p.room.open, p.stored.open) }

func (p *panel) askToDelete() { p.act(p.room.askToDelete, p.stored.askToRemove) }
