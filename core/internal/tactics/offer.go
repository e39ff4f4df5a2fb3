package tactics

import "rookery/core/board"

// LeastLoss is what the side to move must lose to a capture whatever it plays, as in a fork.
func LeastLoss(p *board.Position) Worth {
	move := greediest(p)
	if move == board.NoMove {
		return 0
	}
	after := played(p, move)
	return max(0, BestGain(&after)-Takings(p, move))
}

// IsRepaid reports whether the side that suffers a capture, having just taken
// something itself, gets about level again by its next capture.
func IsRepaid(capture Step, taken Worth) bool {
	return Takings(capture.Before, capture.Move)-taken-BestGain(capture.After) < decisive
}
