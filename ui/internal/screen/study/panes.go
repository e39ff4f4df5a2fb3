package study

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/reviewview"
)

// tab is named by its label.
type tab text.Key

const (
	movesTab    tab = "study.moves"
	reviewTab   tab = "review.tab"
	explorerTab tab = "study.explorer"
)

// roomForBoth is the height of the panel from which the explorer stands below the moves.
const roomForBoth = 780

// panes shares the middle of the panel. The moves stay in sight with the review,
// which then takes the place of the notes.
type panes struct {
	content  *fyne.Container
	bar      *fyne.Container // holds the segments
	segments *controls.Segments
	tabs     []tab

	moves, notes, explorer fyne.CanvasObject
	review                 *reviewview.Compact
	reviewParts            *fyne.Container

	// chosen shows from the next layout on, whenever it is on offer.
	chosen tab
	tall   bool
	// reviewed says that there is a review, and aside that it has a panel of its own.
	reviewed, aside bool
	// changed is called when something comes into sight or goes out of it.
	changed func()
	// picked is called after a press on a tab, to lay the panel out again.
	picked func()
}

func newPanes(moves, notes, explorer fyne.CanvasObject, review *reviewview.Compact, changed func()) *panes {
	p := &panes{
		moves: moves, notes: notes, explorer: explorer, review: review, chosen: movesTab, changed: changed,
		bar: container.NewStack(), reviewParts: container.NewWithoutLayout(review.Objects()...),
	}
	explorer.Hide()
	p.reviewParts.Hide()
	p.content = container.New(p, p.bar, moves, p.reviewParts, notes, explorer)
	return p
}

// offerReview turns to a review that has just appeared, unless the player is exploring.
func (p *panes) offerReview(reviewed, aside bool) {
	if reviewed == p.reviewed && aside == p.aside {
		return
	}
	if reviewed && !p.reviewed && p.chosen == movesTab {
		p.chosen = reviewTab
	}
	p.reviewed, p.aside = reviewed, aside
	controls.Arrange(p.content)
}

func (p *panes) offered() []tab {
	tabs := []tab{movesTab}
	if p.reviewed && !p.aside {
		tabs = append(tabs, reviewTab)
	}
	if !p.tall {
		tabs = append(tabs, explorerTab)
	}
	return tabs
}

func (p *panes) showing() tab {
	if slices.Contains(p.offered(), p.chosen) {
		return p.chosen
	}
	return movesTab
}

func (p *panes) drawTabs() {
	if tabs := p.offered(); !slices.Equal(tabs, p.tabs) {
		var names []string
		for _, offered := range tabs {
			names = append(names, text.Get(text.Key(offered)))
		}
		p.tabs, p.segments = tabs, controls.NewSegments(names, func(index int) {
			p.chosen = tabs[index]
			p.picked()
		})
		p.bar.Objects = []fyne.CanvasObject{p.segments}
		p.bar.Refresh()
	}
	p.segments.Choose(slices.Index(p.tabs, p.showing()))
	controls.SetVisible(p.bar, len(p.tabs) > 1)
}

func (*panes) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (p *panes) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const movesShare = 0.58
	place := func(object fyne.CanvasObject, top, bottom float32) {
		controls.Place(object, 0, top, size.Width, max(0, bottom-top))
	}
	top, bottom := float32(0), size.Height
	p.drawTabs()
	if p.bar.Visible() {
		top = p.bar.MinSize().Height
		place(p.bar, 0, top)
		top += theme.Gap
	}
	showing := p.showing()
	switch showing {
	case explorerTab:
		place(p.explorer, top, bottom)
	case reviewTab:
		p.reviewParts.Resize(size)
		top, bottom = p.review.Surround(size.Width, top, bottom)
	case movesTab:
		if p.tall {
			bottom = float32(int(size.Height * movesShare))
			place(p.explorer, bottom+theme.Margin, size.Height)
		}
		place(p.notes, 0, p.notes.Size().Height) // Wrapped text needs a width before it knows its height.
		notesTop := bottom - p.notes.MinSize().Height
		place(p.notes, notesTop, bottom)
		bottom = notesTop - notesGap
	}
	place(p.moves, top, bottom)
	p.reveal(showing)
}

func (p *panes) reveal(showing tab) {
	exploring, reviewing := p.explorer.Visible(), p.reviewParts.Visible()
	controls.SetVisible(p.moves, showing != explorerTab)
	controls.SetVisible(p.notes, showing == movesTab)
	controls.SetVisible(p.reviewParts, showing == reviewTab)
	controls.SetVisible(p.explorer, showing == explorerTab || showing == movesTab && p.tall)
	if p.explorer.Visible() != exploring || p.reviewParts.Visible() != reviewing {
		p.changed()
	}
}
