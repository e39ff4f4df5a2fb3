package reviewview

import (
	"rookery/core/record"
	"rookery/core/review"
)

// Actions are what the player can ask for.
type Actions struct {
	GoTo                            func(record.Ply)
	Seek                            func(wanted func(review.MoveReview) bool)
	NextBadMove, TryAgain, Practise func()
	ShowLine, FollowLine, LeaveLine func()
	Cancel, Continue                func()
}

// parts are shared by Compact and Full.
type parts struct {
	status      *status
	graph       *Graph
	stats       *stats
	moveDetails *moveDetails
}

// Show draws a view model.
func (p parts) Show(model ViewModel) {
	p.status.show(model)
	p.graph.show(model)
	p.stats.show(model)
	p.moveDetails.show(model)
}
