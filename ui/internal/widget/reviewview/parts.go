package reviewview

import (
	"rookery/core/record"
	"rookery/core/review"
)

// Actions are what the player can ask for.
type Actions struct {
	GoTo                            func(record.Ply)
	Seek                            func(wanted func(review.MoveReview) bool)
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

// Show draws a view model.
func (p parts) Show(account Account) {
	p.status.show(account)
	p.graph.show(account)
	p.figures.show(account)
	p.card.show(account)
}
