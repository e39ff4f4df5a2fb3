package record

import "rookery/core/board"

// step is a move and the position after it. It never changes and points only
// back, so records share their earlier moves and playing one more copies nothing.
type step struct {
	entry Entry
	after board.Position
	ply   Ply
	// jump is a skew-binary jump pointer, by which any earlier step is found in logarithmic time.
	previous, jump *step
}

// length accepts nil for the start of the game, as the other methods do.
func (s *step) length() Ply {
	if s == nil {
		return 0
	}
	return s.ply
}

func (s *step) extend(entry Entry, after *board.Position) *step {
	next := &step{entry: entry, after: *after, ply: s.length() + 1, previous: s, jump: s}
	if s != nil && s.jump != nil && s.ply-s.jump.ply == s.jump.ply-s.jump.jump.length() {
		next.jump = s.jump.jump
	}
	return next
}

// at returns the step that led to a ply, which is clamped to the game's length.
func (s *step) at(to Ply) *step {
	for s != nil && s.ply > to {
		if s.jump.length() >= to {
			s = s.jump
		} else {
			s = s.previous
		}
	}
	return s
}
