package insights

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/library"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/namefield"
)

// header says whose games are shown, and has the tabs and the filters.
type header struct {
	parent           *Screen
	content          fyne.CanvasObject
	column, who, bar *fyne.Container
	back             *controls.Tile
	name, facts      *controls.Text
	find             *namefield.Field
	tabs             *controls.Segments
	own, toggle      *controls.Button
	filters          *filterForm
}

func newHeader(s *Screen, layer *namefield.Layer) *header {
	const findWidth, tabsWidth = 240, 330
	h := &header{
		parent: s, filters: newFilterForm(s),
		back: controls.NewTile(fynetheme.NavigateBackIcon(), "", s.Router.Back),
		name: controls.NewLine("", controls.Headline), facts: controls.NewLine("", controls.Caption),
		find: namefield.New(s.Session, layer, text.Get("insights.find"), func() {}),
		own:  controls.NewButton(text.Get("games.mine"), func() { s.Router.Go(screen.ShowPlayer{}) }),
		tabs: controls.NewSegments([]string{
			insightsTab: text.Get("insights.title"), preparationTab: text.Get("insights.preparation"), namesTab: text.Get("insights.names"),
		}, func(index int) { s.showTab(tab(index)) }),
		toggle: controls.NewButton("", func() {
			s.page.filters.expanded = !s.page.filters.expanded
			s.header.draw()
			controls.Arrange(s.column)
		}),
	}
	h.find.Exact, h.find.OnPicked = true, func(person library.Person) {
		s.Window.Canvas().Unfocus()
		s.Router.Go(screen.ShowPlayer{Name: person.Name})
	}
	title, gap := controls.Column(0, nil, h.name, h.facts), layout.NewSpacer()
	h.who = controls.Row(theme.Gap, title, h.back, title, controls.Wide(findWidth, h.find))
	h.bar = controls.Row(theme.Gap, gap, controls.Wide(tabsWidth, h.tabs), gap, h.own, h.toggle)
	h.column = controls.Column(theme.Gap, nil, h.who, h.bar, h.filters.content)
	h.content = controls.NewPanel(h.column)
	return h
}

// fill puts the page's choices in the fields.
func (h *header) fill() {
	h.find.Fill("")
	h.filters.fill(h.parent.page.filters)
}

func (h *header) clearFilters() {
	h.parent.page.filters = filters{expanded: h.parent.page.filters.expanded}
	h.fill()
	h.parent.filtersChanged()
}

func (h *header) draw() {
	s, p := h.parent, h.parent.page
	h.name.Set(s.playerName())
	h.facts.Set(describePlayer(s.results[p.tab]))
	h.tabs.Choose(int(p.tab))
	label := text.Get("games.filters")
	if count := p.filters.active(); count > 0 {
		label += " (" + strconv.Itoa(count) + ")"
	}
	h.toggle.Set(label, false)
	controls.SetVisible(h.back, !p.isOwn())
	controls.SetVisible(h.own, !p.isOwn())
	controls.SetEnabled(h.toggle, p.tab != namesTab)
	controls.SetVisible(h.filters.badRating, p.filters.hasBadRating())
	controls.SetVisible(h.filters.content, p.filters.expanded && p.tab != namesTab)
	controls.Arrange(h.who, h.bar, h.filters.content, h.column)
}

func describePlayer(r *result) string {
	if r == nil || r.err != nil {
		return ""
	}
	var rated string
	if elo := r.games.Rating(); elo != 0 {
		rated = text.Format("insights.rated", text.Args{"Rating": elo.String()})
	}
	return text.Join(countGames(len(r.games)), rated, dateRange(r.games))
}
