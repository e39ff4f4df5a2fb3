package reviewview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// Actions are what the player can ask for.
type Actions struct {
	GoTo                            func(record.Ply)
	Seek                            func(wanted func(review.Verdict) bool)
	NextFault, TryAgain             func()
	ShowLine, FollowLine, LeaveLine func()
	Cancel, Continue                func()
}

// parts are what both arrangements have.
type parts struct {
	status  *status
	graph   *Graph
	figures *figures
	card    *card
}

func (p parts) show(account Account) {
	p.status.show(account)
	p.graph.show(account)
	p.figures.show(account)
	p.card.show(account)
}

// Compact is a review that shares one column with the moves.
type Compact struct{ parts }

// NewCompact returns the review's parts, which Surround places.
func NewCompact(actions Actions) *Compact {
	return &Compact{parts{newStatus(actions), newGraph(actions.GoTo), newBriefFigures(actions.Seek), newCard(actions)}}
}

// Objects lists what Surround places, for the container that the moves are in.
func (c *Compact) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{c.status.content, c.graph, c.figures.content, c.card.content}
}

// Show draws an account. Follow it with Surround.
func (c *Compact) Show(account Account) { c.show(account) }

// Surround lays the review out between two heights, and returns the stretch
// that is left for the moves. Where that would be less than a line or two, first
// the figures give way and then the graph.
func (c *Compact) Surround(width, top, bottom float32) (movesTop, movesBottom float32) {
	const gap, leastMoves, graphShare, lowestGraph, tallestGraph = 4, 48, 0.16, 44, 130
	graph := float32(int(max(lowestGraph, min((bottom-top)*graphShare, tallestGraph))))
	card := heightAt(c.card.content, width)
	controls.Place(c.card.content, 0, max(top, bottom-card), width, card)
	bottom -= card + gap
	stack := func(object fyne.CanvasObject, height float32, shown bool) {
		if controls.SetVisible(object, shown); shown {
			controls.Place(object, 0, top, width, height)
			top += height + gap
		}
	}
	stack(c.status.content, heightAt(c.status.content, width), c.status.content.Visible())
	stack(c.graph, graph, bottom-top >= graph)
	figures := heightAt(c.figures.content, width)
	stack(c.figures.content, figures, bottom-top-figures >= leastMoves)
	return top, max(top, bottom)
}

// heightAt gives an object its width first, for the sake of wrapped text.
func heightAt(object fyne.CanvasObject, width float32) float32 {
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return object.MinSize().Height
}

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
	f.show(account)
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
