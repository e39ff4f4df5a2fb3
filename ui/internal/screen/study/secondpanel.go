package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/reviewview"
)

// secondPanel takes the review and the explorer in a wide window, which leaves the first to the moves.
type secondPanel struct {
	content  fyne.CanvasObject
	column   *fyne.Container
	title    *controls.Text
	segments *controls.Segments
	review   *reviewview.Full
	// explorer holds the explorer's pane while this panel is shown.
	explorer *fyne.Container

	hasReview, explorerChosen bool
}

func newSecondPanel(actions reviewview.Actions, picked func(tab)) *secondPanel {
	tabs := []tab{reviewTab, explorerTab}
	p := &secondPanel{
		title:    controls.NewLine(explorerTab.label(), controls.Strong),
		segments: controls.NewSegments([]string{tabs[0].label(), tabs[1].label()}, func(index int) { picked(tabs[index]) }),
		review:   reviewview.NewFull(actions), explorer: container.NewStack(),
	}
	body := container.NewStack(p.review.Content, p.explorer)
	p.column = controls.Column(theme.Gap, body, p.title, p.segments, body)
	p.content = controls.NewPanel(p.column)
	p.content.Hide()
	return p
}

func (p *secondPanel) current() tab {
	if p.hasReview && !p.explorerChosen {
		return reviewTab
	}
	return explorerTab
}

func (p *secondPanel) draw() {
	reviewing := p.current() == reviewTab
	controls.SetVisible(p.title, !p.hasReview)
	controls.SetVisible(p.segments, p.hasReview)
	controls.SetVisible(p.review.Content, reviewing)
	controls.SetVisible(p.explorer, !reviewing)
	if reviewing {
		p.segments.Choose(0)
	} else {
		p.segments.Choose(1)
	}
	controls.Arrange(p.column)
}
