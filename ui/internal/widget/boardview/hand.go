package boardview

import "rookery/core/board"

// wobble is how far, in squares, the pointer may stray during a click. It lets
// a shaky hand slip over a square's edge without making a move.
const wobble = 0.25

// hand follows the left button through click-click and drag, and turns it into
// move requests. It knows nothing of Fyne.
type hand struct {
	selected board.Square
	holding  bool // the button is down on the selected piece
	carrying bool // and has gone further than a wobble
	again    bool // the piece was already selected, so a click puts it down
	grabbed  point
	pointer  point
}

func emptyHand() hand { return hand{selected: board.NoSquare} }

// press may ask for a move. Pressing a piece that cannot be picked up asks to
// move it to its own square, so that the player is told why not.
func (h *hand) press(view *View, square board.Square, at point) (request board.Request, asked bool) {
	from := h.selected
	*h = emptyHand()
	if square == board.NoSquare {
		return request, false
	}
	choosing := from != board.NoSquare && from != square
	if view.Movable.Has(square) && (!choosing || !view.Targets[from].Has(square)) {
		*h = hand{selected: square, holding: true, again: from == square, grabbed: at, pointer: at}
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

// outlasts reports whether a piece picked up during the other side's turn stays
// in the hand when that side moves.
func (h *hand) outlasts(before, after *View) bool {
	return before.ahead && h.selected != board.NoSquare && after.Movable.Has(h.selected) &&
		before.Placement[h.selected] == after.Placement[h.selected]
}

func (h *hand) drag(to point) {
	if h.holding {
		h.pointer = to
		h.carrying = h.carrying || to.distance(h.grabbed) > wobble
	}
}

// release may ask for a move. A drop on the piece's own square is a click, and
// a drop off the board puts the piece back.
func (h *hand) release(square board.Square, at point) (request board.Request, asked bool) {
	if !h.holding {
		return request, false
	}
	h.drag(at)
	was := *h
	*h = emptyHand()
	if was.carrying && square != was.selected {
		return board.Request{From: was.selected, To: square}, square != board.NoSquare
	}
	if !was.again {
		h.selected = was.selected
	}
	return request, false
}
