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

func (t tab) label() string { return text.Get(text.Key(t)) }

// tallPanel is the panel height from which the explorer goes below the moves, not in a tab.
const tallPanel = 780

// tabArea lays out the middle of the panel: moves, review and explorer. The review tab
// keeps the moves visible, and replaces the notes.
type tabArea struct {
	content  *fyne.Container
	bar      *fyne.Container // holds the segments
	segments *controls.Segments
	tabs     []tab

	moves, notes fyne.CanvasObject
	review       *reviewview.Compact
	reviewParts  *fyne.Container
	// explorer holds the explorer's pane, unless the second panel does.
	explorer *fyne.Container

	// chosen shows from the next layout on, whenever it is on offer.
	chosen tab
	tall   bool
	// keepForMoves, unless zero, is a height that the moves get before the notes or the review.
	keepForMoves float32
	// wide is true if the review and the explorer are in the second panel.
	hasReview, wide bool
	// changed is called when the explorer or the review is shown or hidden.
	changed func()
	// picked is called for a press on a tab.
	picked func(tab)
	// typing keeps the notes in sight, however little room that leaves for the moves.
	typing func() bool
}

func newTabArea(moves, notes, explorer fyne.CanvasObject, review *reviewview.Compact, changed func()) *tabArea {
	a := &tabArea{
		moves: moves, notes: notes, explorer: container.NewStack(explorer), review: review, chosen: movesTab, changed: changed,
		bar: container.NewStack(), reviewParts: container.NewWithoutLayout(review.Objects()...),
	}
	a.explorer.Hide()
	a.reviewParts.Hide()
	a.content = container.New(a, a.bar, moves, a.reviewParts, notes, a.explorer)
	return a
}

// setReview turns to a review that has just appeared, unless the player is exploring.
func (a *tabArea) setReview(hasReview, wide bool) {
	if hasReview == a.hasReview && wide == a.wide {
		return
	}
	if hasReview && !a.hasReview && a.chosen == movesTab {
		a.chosen = reviewTab
	}
	a.hasReview, a.wide = hasReview, wide
	controls.Arrange(a.content)
}

func (a *tabArea) offered() []tab {
	tabs := []tab{movesTab}
	if a.wide {
		return tabs
	}
	if a.hasReview {
		tabs = append(tabs, reviewTab)
	}
	if !a.tall {
		tabs = append(tabs, explorerTab)
	}
	return tabs
}

func (a *tabArea) explorerBelow() bool { return a.tall && !a.wide }

func (a *tabArea) current() tab {
	if slices.Contains(a.offered(), a.chosen) {
		return a.chosen
	}
	return movesTab
}

func (a *tabArea) drawTabs() {
	if tabs := a.offered(); !slices.Equal(tabs, a.tabs) {
		var names []string
		for _, offered := range tabs {
			names = append(names, offered.label())
		}
		a.tabs, a.segments = tabs, controls.NewSegments(names, func(index int) {
			a.picked(tabs[index])
		})
		a.bar.Objects = []fyne.CanvasObject{a.segments}
		a.bar.Refresh()
	}
	a.segments.Choose(slices.Index(a.tabs, a.current()))
}

func (*tabArea) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (a *tabArea) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const movesShare = 0.58
	place := func(object fyne.CanvasObject, top, bottom float32) {
		controls.Place(object, 0, top, size.Width, max(0, bottom-top))
	}
	top, bottom := float32(0), size.Height
	a.drawTabs()
	controls.SetVisible(a.bar, len(a.tabs) > 1 && (size.Height >= 2*leastMoves || a.current() != movesTab))
	if a.bar.Visible() {
		top = a.bar.MinSize().Height
		place(a.bar, 0, top)
		top += theme.Gap
	}
	current, showNotes := a.current(), false
	switch current {
	case explorerTab:
		place(a.explorer, top, bottom)
	case reviewTab:
		a.reviewParts.Resize(size)
		a.review.KeepForMoves = a.keepForMoves
		top, bottom = a.review.LayoutAround(size.Width, top, bottom)
	case movesTab:
		if a.explorerBelow() {
			bottom = float32(int(size.Height * movesShare))
			place(a.explorer, bottom+theme.Margin, size.Height)
		}
		place(a.notes, 0, a.notes.Size().Height) // Wrapped text needs a width before it knows its height.
		notesTop := bottom - a.notes.MinSize().Height
		place(a.notes, notesTop, bottom)
		showNotes = notesTop-notesGap-top >= max(leastMoves/2, a.keepForMoves) || a.typing()
		if showNotes {
			bottom = notesTop - notesGap
		}
	}
	place(a.moves, top, bottom)
	controls.SetVisible(a.notes, showNotes)
	a.setVisibility(current)
}

func (a *tabArea) setVisibility(current tab) {
	exploring, reviewing := a.explorer.Visible(), a.reviewParts.Visible()
	controls.SetVisible(a.moves, current != explorerTab)
	controls.SetVisible(a.reviewParts, current == reviewTab)
	controls.SetVisible(a.explorer, current == explorerTab || current == movesTab && a.explorerBelow())
	if a.explorer.Visible() != exploring || a.reviewParts.Visible() != reviewing {
		a.changed()
	}
}
