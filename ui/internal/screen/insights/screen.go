// Package insights is the screen with one player's statistics, and the page for preparing against them.
package insights

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"rookery/ui/internal/app/task"
	"rookery/ui/internal/dialog/fetch"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/namefield"
)

// Entry lists the screen.
var Entry = screen.Entry{
	Name: screen.Insights, Title: "insights.title", Icon: func() fyne.Resource { return theme.InsightsIcon }, Shortcut: fyne.Key5,
	New: func(env *screen.Env) screen.Screen { return &Screen{Env: env, page: newPage("")} },
}

type tab uint8

const (
	insightsTab tab = iota
	preparationTab
	namesTab
	tabs
)

// page is all that the user has chosen for one player. It is also the route by which Back returns.
type page struct {
	// name is empty for the person at this board.
	name    string
	tab     tab
	filters filters
	// open has the keys of the rows and lists that are expanded.
	open          map[string]bool
	accuracyTrend bool
	offsets       [tabs]float32
}

func newPage(name string) *page {
	p := &page{name: name, open: map[string]bool{}}
	if name != "" {
		p.tab = preparationTab
	}
	return p
}

// Screen implements screen.Route.
func (*page) Screen() screen.Name { return screen.Insights }

func (p *page) isOwn() bool { return p.name == "" }

// Screen shows one player at a time.
type Screen struct {
	screen.Base
	*screen.Env
	page *page
	// results has what was last read for each tab of the page, or nil.
	results [tabs]*result

	loading, choosing task.Latest
	// busy is true while a tab is being read, and stale if the games have changed meanwhile.
	busy, stale bool

	header   *header
	names    *namesForm
	progress *controls.WorkBanner
	body     *fyne.Container
	scroll   *container.Scroll
	column   *fyne.Container
}

// Build implements screen.Screen.
func (s *Screen) Build(context.Context) fyne.CanvasObject {
	const widest = 1280
	layer := namefield.NewLayer()
	s.header, s.names = newHeader(s, layer), newNamesForm(s, layer)
	s.progress = controls.NewWorkBanner(text.Get("action.stop"), s.stop)
	s.progress.Hide()
	s.body = controls.Column(theme.Margin, nil)
	s.scroll = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, theme.Margin), s.body)) // clear of the scroll bar
	s.scroll.OnScrolled = func(offset fyne.Position) {
		if s.results[s.page.tab] != nil {
			s.page.offsets[s.page.tab] = offset.Y
		}
	}
	top := container.New(layout.NewCustomPaddedLayout(0, 0, 0, theme.Margin), controls.Column(theme.Margin, nil, s.header.content, s.progress))
	s.column = controls.Column(theme.Margin, s.scroll, top, s.scroll)
	return layer.Over(controls.Custom(fyne.Size{}, func(size fyne.Size) {
		width := min(size.Width, widest)
		controls.Place(s.column, float32(int((size.Width-width)/2)), theme.Margin, width, size.Height-2*theme.Margin)
	}, s.column))
}

// Headline implements screen.Screen.
func (s *Screen) Headline() string {
	return text.Join(text.Get("insights.title"), text.OneLine(s.page.name))
}

// Bookmark implements screen.Screen.
func (s *Screen) Bookmark() screen.Route { return s.page }

// Enter implements screen.Screen. The tile returns to the page that was left.
func (s *Screen) Enter(ctx context.Context, route screen.Route) error {
	switch route := route.(type) {
	case screen.ShowPlayer:
		if s.Me().Has(route.Name) {
			route.Name = ""
		}
		s.turnTo(newPage(route.Name))
	case *page:
		s.turnTo(route)
	}
	s.GamesChanged.Subscribe(ctx, s.refresh)
	s.ReviewStored.Subscribe(ctx, s.refresh)
	s.header.fill()
	s.show()
	s.Complain(s.Games.RoomsError())
	return nil
}

// Leave implements screen.Screen.
func (s *Screen) Leave() {
	s.endLoading()
	s.choosing.Cancel()
}

// TypedKey implements screen.Screen.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	switch step := controls.ScrollStep(event.Name, s.scroll.Size().Height); {
	case step != 0:
		s.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -step)})
	case event.Name == fyne.KeyEscape:
		s.Window.Canvas().Unfocus()
	}
}

func (s *Screen) turnTo(p *page) {
	if p != s.page {
		s.page, s.results = p, [tabs]*result{}
	}
}

func (s *Screen) showTab(t tab) {
	s.page.tab = t
	s.show()
}

// show draws what is known of the tab at once, and reads it again.
func (s *Screen) show() {
	s.draw()
	s.load(true)
}

// filtersChanged leaves the old figures in view until the new ones have come, so that the page does not blink.
func (s *Screen) filtersChanged() {
	shown := s.results[s.page.tab]
	s.results = [tabs]*result{}
	s.results[s.page.tab] = shown
	s.header.draw()
	controls.Arrange(s.column)
	s.load(true)
}

func (s *Screen) draw() {
	s.header.draw()
	offset := s.page.offsets[s.page.tab]
	s.body.Objects = s.sections()
	s.arrange()
	s.scroll.ScrollToOffset(fyne.NewPos(0, offset))
	s.page.offsets[s.page.tab] = offset
}

// arrange lays the body out twice, since wrapped text needs a width before it knows its height.
func (s *Screen) arrange() {
	controls.Arrange(s.column, s.body, s.body)
	s.scroll.Refresh()
}

func (s *Screen) sections() []fyne.CanvasObject {
	switch r := s.results[s.page.tab]; {
	case r == nil:
		return []fyne.CanvasObject{newMessage(controls.Message{Text: text.Get("insights.reading")})}
	case r.err != nil:
		return []fyne.CanvasObject{newMessage(s.failure(r.err))}
	case s.page.tab == namesTab:
		return []fyne.CanvasObject{s.names.draw(r)}
	case len(r.games) == 0:
		return []fyne.CanvasObject{newMessage(s.noGames(r))}
	case s.page.tab == preparationTab:
		return s.preparationSections(r)
	default:
		return s.insightSections(r)
	}
}

func (s *Screen) noGames(r *result) controls.Message {
	switch {
	case s.page.filters.active() > 0:
		return controls.Message{Text: text.Get("insights.no-match")}.WithAction(text.Get("insights.clear-filters"), s.header.clearFilters)
	case len(r.leftOut) > 0:
		return controls.Message{Text: text.Get("insights.none-counted")}.WithAction(text.Get("insights.show-games"), func() { s.listLeftOut(r) })
	case s.page.isOwn():
		return controls.Message{Text: text.Get("insights.no-own-games")}.
			WithAction(text.Get("menu.fetch"), func() { fetch.Show(s.Window, s.Session) }).
			WithAction(text.Get("insights.give-name"), func() { s.showTab(namesTab) })
	default:
		return controls.Message{Text: text.Get("insights.no-games")}
	}
}

// newMessage stands in for a tab's content.
func newMessage(message controls.Message) fyne.CanvasObject {
	const margin = 48
	column := controls.Column(theme.Margin, nil, controls.NewParagraph(message.Text, controls.Quiet.Aligned(fyne.TextAlignCenter)))
	for _, action := range message.Actions {
		column.Add(container.NewCenter(controls.NewMainButton(action.Label, action.Run)))
	}
	return controls.NewPanel(controls.Inset(margin, margin, column))
}
