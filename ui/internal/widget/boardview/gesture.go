package boardview

import "rookery/core/board"

// dragThreshold is how far, in squares, the pointer may move during a click, so that
// a slip over a square's edge does not make a move.
const dragThreshold = 0.25

// gesture follows the left button through click-click and drag, and turns it into
// move requests. It knows nothing of Fyne.
type gesture struct {
	selected   board.Square
	pressed    bool // the button is down on the selected piece
	dragging   bool // and the pointer has moved beyond dragThreshold
	reselected bool // the piece was already selected, so a click deselects it
	pressedAt  point
	pointer    point
}

func noGesture() gesture { return gesture{selected: board.NoSquare} }

// press may request a move. For a piece that cannot be moved it requests a move
// to its own square, so that the refusal tells the player why.
func (g *gesture) press(view *View, square board.Square, at point) (request board.Request, asked bool) {
	from := g.selected
	*g = noGesture()
	if square == board.NoSquare {
		return request, false
	}
	choosing := from != board.NoSquare && from != square
	if view.Movable.Has(square) && (!choosing || !view.Targets[from].Has(square)) {
		*g = gesture{selected: square, pressed: true, reselected: from == square, pressedAt: at, pointer: at}
		return board.Request{From: from, To: square}, choosing && looksLikeCastling(view, from, square)
	}
	if choosing {
		return board.Request{From: from, To: square}, true
	}
	return board.Request{From: square, To: square}, view.Placement[square] != board.NoPiece
}

// looksLikeCastling tells an attempt to castle, whose refusal should be explained,
// from the selection of another piece.
func looksLikeCastling(view *View, from, to board.Square) bool {
	apart := max(from, to)-min(from, to) > 1
	return view.Placement[from].Kind() == board.King && view.Placement[to].Kind() == board.Rook &&
		from.Rank() == to.Rank() && apart
}

// survives reports whether a piece selected for a premove stays selected when the other side moves.
func (g *gesture) survives(before, after *View) bool {
	return before.premoving && g.selected != board.NoSquare && after.Movable.Has(g.selected) &&
		before.Placement[g.selected] == after.Placement[g.selected]
}

func (g *gesture) drag(to point) {
	if g.pressed {
		g.pointer = to
		g.dragging = g.dragging || to.distance(g.pressedAt) > dragThreshold
	}
}

// release may ask for a move. A drop on the piece's own square is a click, and
// a drop off the board puts the piece back.
func (g *gesture) release(square board.Square, at point) (request board.Request, asked bool) {
	if !g.pressed {
		return request, false
	}
	g.drag(at)
	was := *g
	*g = noGesture()
	if was.dragging && square != was.selected {
		return board.Request{From: was.selected, To: square}, square != board.NoSquare
	}
	if !was.reselected {
		g.selected = was.selected
	}
	return request, false
}
