package library

import "rookery/core/review"

// SuppliedReview returns the review that a game's own evaluations give, or nil if it has
// none, as a room never has.
func (l *Library) SuppliedReview(ref GameRef) (*review.Review, error) {
	if ref.key.Room != "" {
		return nil, nil
	}
	study, err := l.Open(ref, nil)
	if err != nil {
		return nil, err
	}
	return review.Supplied(study.Tree()), nil
}
