package reviewview

import (
	"fyne.io/fyne/v2"

	"rookery/ui/internal/widget/controls"
)

// movesLine is the height of one line of the moves, with a little air.
const movesLine = 30

// Compact is a review that shares one column with the moves. Call Surround after each Show.
type Compact struct{ parts }

// NewCompact returns the review's parts, which Surround places.
func NewCompact(actions Actions) *Compact {
	return &Compact{parts{newStatus(actions), newGraph(actions.GoTo), newBriefFigures(actions.Seek), newCard(actions)}}
}

// Objects lists what Surround places, for the container that the moves are in.
func (c *Compact) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{c.status.content, c.graph, c.figures.content, c.card.content}
}

// Surround lays the review out between two heights, and returns the stretch
// that is left for the moves. The figures give way to two lines of them, the
// graph to one, and less than a line is not shown.
func (c *Compact) Surround(width, top, bottom float32) (movesTop, movesBottom float32) {
	const gap, graphShare, lowestGraph, tallestGraph = 4, 0.16, 44, 130
	graph := float32(int(max(lowestGraph, min((bottom-top)*graphShare, tallestGraph))))
	card := heightAt(c.card.content, width)
	controls.Place(c.card.content, 0, max(top, bottom-card), width, card)
	bottom -= card + gap
	stack := func(object fyne.CanvasObject, height float32, shown bool) {
		controls.SetVisible(object, shown)
		if shown {
			controls.Place(object, 0, top, width, height)
			top += height + gap
		}
	}
	stack(c.status.content, heightAt(c.status.content, width), c.status.content.Visible())
	stack(c.graph, graph, bottom-top-graph-gap >= movesLine)
	figures := heightAt(c.figures.content, width)
	stack(c.figures.content, figures, c.graph.Visible() && bottom-top-figures-gap >= 2*movesLine)
	if bottom-top < movesLine {
		return top, top
	}
	return top, bottom
}

// heightAt gives an object its width first, for the sake of wrapped text.
func heightAt(object fyne.CanvasObject, width float32) float32 {
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return object.MinSize().Height
}
