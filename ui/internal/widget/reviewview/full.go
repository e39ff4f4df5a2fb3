package reviewview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Full is a review with a panel of its own.
type Full struct {
	parts
	Content fyne.CanvasObject
	engine  *controls.Text
	faults  *faultList
	column  *fyne.Container
	scroll  *container.Scroll
}

// NewFull returns the panel.
func NewFull(actions Actions) *Full {
	// The card is tall enough for most sentences, so that nothing moves from one move to the next.
	const graphHeight, cardHeight = 190, 136
	f := &Full{
		parts:  parts{newStatus(actions), newGraph(actions.GoTo), newFullFigures(actions.Seek), newCard(actions)},
		engine: controls.NewLine("", controls.Caption), faults: newFaultList(actions.GoTo),
	}
	f.graph.height = graphHeight
	f.column = controls.Column(theme.Margin, nil,
		controls.Column(0, nil, controls.NewLine(text.Get("review.tab"), controls.Strong), f.engine),
		f.status.content, f.graph, container.New(atLeast(cardHeight), f.card.content), f.figures.content, f.faults.content)
	f.scroll = container.NewVScroll(f.column)
	f.Content = controls.NewPanel(f.scroll)
	return f
}

// Show draws an account.
func (f *Full) Show(account Account) {
	f.parts.Show(account)
	f.faults.show(account)
	var engine string
	if account.Review != nil {
		engine = text.Analyst(account.Review.Engine)
	}
	f.engine.Set(engine)
	f.column.Resize(fyne.NewSize(f.scroll.Size().Width, max(f.scroll.Size().Height, f.column.MinSize().Height)))
	controls.Arrange(f.column)
}

// atLeast gives one object a least height.
type atLeast float32

func (height atLeast) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, max(float32(height), objects[0].MinSize().Height))
}

func (atLeast) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
