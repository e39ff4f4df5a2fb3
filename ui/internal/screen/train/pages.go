package train

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
	"rookery/core/train/today"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// tab is Today, or one kind of exercise.
type tab uint8

const (
	todayTab tab = iota
	mistakesTab
	puzzlesTab
	repertoireTab
	endingsTab
	lessonsTab
	tabCount
)

var tabTitles = [tabCount]text.Key{"today.title", "mistakes.title", "puzzles.title", "repertoire.title", "endings.title", "lessons.title"}

// page is what one tab shows. Its buttons stay out of the body, since a click in what scrolls is lost if the mouse moves.
type page struct {
	headline, caption string
	// main is what Enter does. It has no Run if there is nothing to do.
	main controls.Action
	// others go beside it, and tools, unless nil, in a line of their own.
	others []controls.Action
	tools  fyne.CanvasObject
	body   []fyne.CanvasObject
}

// pages shows while no exercise does.
type pages struct {
	parent          *Screen
	content, column *fyne.Container
	tabs            *controls.Tabs
	head            *fyne.Container
	notice          *controls.Notice
	scroll          *container.Scroll
	gamesForm       *gamesForm

	// drawn is what the page was built from. Building it again would take the focus from its controls.
	drawn pageState
	main  controls.Action
}

type pageState struct {
	overview  *today.Overview
	tab       tab
	side      board.Color
	gamesPage int
	hasError  bool
}

func newPages(s *Screen) *pages {
	p := &pages{parent: s, head: controls.Column(theme.Gap, nil), notice: controls.NewNotice(), gamesForm: newGamesForm(s), drawn: pageState{tab: tabCount}}
	p.scroll = container.NewVScroll(layout.NewSpacer())
	p.tabs = controls.NewTabs(tabTitles[:], func(index int) { p.open(tab(index)) })
	p.column = controls.Column(theme.Margin, p.scroll, p.tabs.Content, widget.NewSeparator(), p.notice, p.head, p.scroll)
	const widest = 900
	p.content = controls.Page(widest, controls.NewPanel(p.column), nil)
	return p
}

// open is show, but turns from an empty repertoire to one that has lines.
func (p *pages) open(t tab) {
	s := p.parent
	if o := s.overview; o != nil && o.Repertoires[s.side].Size() == 0 && o.Repertoires[s.side.Other()].Size() > 0 {
		s.side = s.side.Other()
	}
	p.show(t)
}

func (p *pages) show(t tab) {
	p.gamesForm.saveNames()
	s := p.parent
	s.tab, s.summary, s.actionErr, s.gamesPage = t, "", nil, 0
	s.unfocus()
	s.draw()
}

func (p *pages) draw() {
	s := p.parent
	p.tabs.Choose(int(s.tab))
	p.notice.SetMessage(p.message())
	p.gamesForm.draw()
	if now := (pageState{s.overview, s.tab, s.side, s.gamesPage, s.overviewErr != nil}); now != p.drawn {
		if now.tab != p.drawn.tab || now.side != p.drawn.side {
			p.scroll.Offset = fyne.Position{}
		}
		p.drawn = now
		p.place(p.build())
	}
	controls.Arrange(p.column, p.head, p.column)
	p.scroll.Refresh()
}

func (p *pages) build() page {
	s := p.parent
	switch {
	case s.overview != nil:
		return [tabCount]func() page{s.todayPage, s.mistakesPage, s.puzzlesPage, s.repertoirePage, s.endingsPage, s.lessonsPage}[s.tab]()
	case s.overviewErr != nil:
		return page{}
	default:
		return page{caption: text.Get("train.reading")}
	}
}

func (p *pages) place(shown page) {
	const mainWidth = 130
	words := controls.Column(2, nil, controls.NewLine(shown.headline, controls.Headline), controls.NewParagraph(shown.caption, controls.Quiet))
	top := controls.Row(theme.Gap, words, words)
	for _, other := range shown.others {
		top.Add(controls.NewButton(other.Label, other.Run))
	}
	if p.main = shown.main; shown.main.Run != nil {
		top.Add(controls.Wide(mainWidth, controls.NewMainButton(shown.main.Label, shown.main.Run)))
	}
	p.head.Objects = []fyne.CanvasObject{top}
	if shown.tools != nil {
		p.head.Add(shown.tools)
	}
	p.head.Refresh()
	p.scroll.Content = container.New(layout.NewCustomPaddedLayout(0, 0, 0, theme.Margin), controls.Column(theme.Margin, nil, shown.body...)) // clear of the scroll bar
	p.scroll.Content.Resize(p.scroll.Size())                                                                                                 // Wrapped text needs a width before it knows its height.
}

func (p *pages) message() controls.Message {
	switch s := p.parent; {
	case s.overviewErr != nil:
		return errorMessage(s.overviewErr).WithAction(text.Get("action.retry"), s.reload)
	case s.actionErr != nil:
		return errorMessage(s.actionErr)
	default:
		return controls.Message{Text: s.summary}
	}
}

func (p *pages) typedKey(key fyne.KeyName) {
	switch step := controls.ScrollStep(key, p.scroll.Size().Height); {
	case key == fyne.KeyLeft:
		p.show((p.parent.tab + tabCount - 1) % tabCount)
	case key == fyne.KeyRight:
		p.show((p.parent.tab + 1) % tabCount)
	case step != 0:
		p.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -step)})
	case key == fyne.KeyEscape:
		p.parent.unfocus()
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && p.main.Run != nil:
		p.main.Run()
	}
}
