package reviewview

import (
	"fyne.io/fyne/v2"

	"rookery/ui/internal/widget/controls"
)

// moveRowHeight is the height of one row of moves, with its padding.
const moveRowHeight = 30

// Compact is a review that shares one column with the moves. Call LayoutAround after each Show.
type Compact struct {
	parts
	// KeepForMoves, unless zero, is a height that the moves get before any part but the status.
	KeepForMoves float32
}

// NewCompact returns the review's parts, which LayoutAround places.
func NewCompact(actions Actions) *Compact {
	return &Compact{parts: parts{newStatus(actions), newGraph(actions.GoTo), newBriefStats(actions.Seek), newMoveDetails(actions)}}
}

// Objects lists what LayoutAround places, for the container that the moves are in.
func (c *Compact) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{c.status.content, c.graph, c.stats.content, c.moveDetails.content}
}

// LayoutAround lays the review out between two heights, and returns the range left
// for the moves. It hides the statistics unless two rows of moves fit, the graph
// unless one does, and the moves if less than a row is left.
func (c *Compact) LayoutAround(width, top, bottom float32) (movesTop, movesBottom float32) {
	const gap, graphShare, minGraph, maxGraph = 4, 0.16, 44, 130
	graph := float32(int(max(minGraph, min((bottom-top)*graphShare, maxGraph))))
	detailsHeight := controls.HeightAt(c.moveDetails.content, width)
	stack := func(object fyne.CanvasObject, height float32, shown bool) {
		controls.SetVisible(object, shown)
		if shown {
			controls.Place(object, 0, top, width, height)
			top += height + gap
		}
	}
	stack(c.status.content, controls.HeightAt(c.status.content, width), c.status.content.Visible())
	controls.SetVisible(c.moveDetails.content, c.KeepForMoves == 0 || bottom-top-detailsHeight-gap >= c.KeepForMoves)
	if c.moveDetails.content.Visible() {
		detailsHeight = max(0, min(detailsHeight, bottom-top))
		controls.Place(c.moveDetails.content, 0, bottom-detailsHeight, width, detailsHeight)
		bottom -= detailsHeight + gap
	}
	stack(c.graph, graph, bottom-top-graph-gap >= max(moveRowHeight, c.KeepForMoves))
	stats := controls.HeightAt(c.stats.content, width)
	stack(c.stats.content, stats, c.graph.Visible() && bottom-top-stats-gap >= max(2*moveRowHeight, c.KeepForMoves))
	if bottom-top < moveRowHeight {
		return top, top
	}
	return top, bottom
}
