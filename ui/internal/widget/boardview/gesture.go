package boardview

import "rookery/core/board"

// dragThreshold is how far, in squares, the pointer may stray during a click. It lets
// a shaky hand slip over a square's edge without making a move.
const dragThreshold = 0.25

// gesture follows the left button through click-click and drag, and turns it into
// move requests. It knows nothing of Fyne.
type gesture struct {
	selected   board.Square
	pressed    bool // the button is down on the selected piece
	dragging   bool // and has gone further than a wobble
	reselected bool // the piece was already selected, so a click puts it down
	pressedAt  point
	pointer    point
}

func noGesture() gesture { return gesture{selected: board.NoSquare} }

// press may ask for a move. Pressing a piece that cannot be picked up asks to
// move it to its own square, so that the player is told why not.
func (h *gesture) press(view *View, square board.Square, at point) (request board.Request, asked bool) {
	from := h.selected
	*h = noGesture()
	if square == board.NoSquare {
		return request, false
	}
	choosing := from != board.NoSquare && from != square
	if view.Movable.Has(square) && (!choosing || !view.Targets[from].Has(square)) {
		*h = gesture{selected: square, pressed: true, reselected: from == square, pressedAt: at, pointer: at}
		return board.Request{From: from, To: square}, choosing && looksLikeCastling(view, from, square)
	}
	if choosing {
		return board.Request{From: from, To: square}, true
	}
	return board.Request{From: square, To: square}, view.Placement[square] != board.NoPiece
}

// looksLikeCastling tells a click that deserves an explanation from a plain
// change of mind about which piece to move.
func looksLikeCastling(view *View, from, to board.Square) bool {
	apart := max(from, to)-min(from, to) > 1
	return view.Placement[from].Kind() == board.King && view.Placement[to].Kind() == board.Rook &&
		from.Rank() == to.Rank() && apart
}

// survives reports whether a piece picked up during the other side's turn stays
// in the hand when that side moves.
func (h *gesture) survives(before, after *View) bool {
	return before.premoving && h.selected != board.NoSquare && after.Movable.Has(h.selected) &&
		before.Placement[h.selected] == after.Placement[h.selected]
}

func (h *gesture) drag(to point) {
	if h.pressed {
		h.pointer = to
		h.dragging = h.dragging || to.distance(h.pressedAt) > dragThreshold
	}
}

// release may ask for a move. A drop on the piece's own square is a click, and
// a drop off the board puts the piece back.
func (h *gesture) release(square board.Square, at point) (request board.Request, asked bool) {
	if !h.pressed {
		return request, false
	}
	h.drag(at)
	was := *h
	*h = noGesture()
	if was.dragging && square != was.selected {
		return board.Request{From: was.selected, To: square}, square != board.NoSquare
	}
	if !was.reselected {
		h.selected = was.selected
	}
	return request, false
}
