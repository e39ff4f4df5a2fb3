package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/board"
)

// wheelNotch is how far a touchpad must scroll to step one move. One click of
// a mouse wheel is at least this on every system.
const wheelNotch = 10

// The board is driven by press, drag and release, never by taps: Fyne drops a
// tap once the mouse has moved two units.
var (
	_ desktop.Mouseable  = (*Board)(nil)
	_ desktop.Hoverable  = (*Board)(nil)
	_ desktop.Cursorable = (*Board)(nil)
	_ fyne.Draggable     = (*Board)(nil)
	_ fyne.Scrollable    = (*Board)(nil)
)

func (b *Board) locate(position fyne.Position) (board.Square, point) {
	side := max(1, b.renderer.square)
	at := point{position.X / side, position.Y / side}
	return b.bottom.squareAt(at), at
}

// MouseDown implements desktop.Mouseable.
func (b *Board) MouseDown(event *desktop.MouseEvent) {
	square, at := b.locate(event.Position)
	b.hovered = square
	premoved := b.view.Premove != 0
	if premoved {
		b.OnCancelPremove()
	}
	switch right := event.Button == desktop.MouseButtonSecondary; {
	case right && (premoved || b.gesture.pressed || b.Promoting()):
		b.Cancel()
	case right:
		b.gesture = noGesture()
		b.userShapes.begin(square, penFor(event.Modifier))
	case event.Button != desktop.MouseButtonPrimary:
	case b.Promoting():
		b.pressDuringPromotion(square)
	case b.OnPaint != nil && square != board.NoSquare:
		b.OnPaint(square)
		if b.OnPaint == nil && b.view.Movable.Has(square) { // The press that hands the board back also picks up a piece.
			b.gesture.press(&b.view, square, at)
		}
	default:
		b.clearShapes()
		request, asked := b.gesture.press(&b.view, square, at)
		if asked {
			b.OnMove(request)
		}
	}
	b.renderer.draw()
}

// MouseUp implements desktop.Mouseable.
func (b *Board) MouseUp(event *desktop.MouseEvent) {
	square, at := b.locate(event.Position)
	switch event.Button {
	case desktop.MouseButtonSecondary:
		b.userShapes.extend(square)
		b.finishShape()
	case desktop.MouseButtonPrimary:
		b.drop(square, at)
	default:
	}
	b.renderer.draw()
}

func (b *Board) drop(square board.Square, at point) {
	ended, before := b.gesture, b.shown
	request, asked := b.gesture.release(square, at)
	if asked {
		b.OnMove(request)
	} else if ended.dragging && square == board.NoSquare {
		b.OnRemove(ended.selected)
	}
	switch {
	case b.shown != before:
		// The piece was dragged there, so it needs no animation.
		for to, origin := range b.motion.origins {
			if origin == b.bottom.corner(ended.selected) {
				delete(b.motion.origins, to)
			}
		}
	case ended.dragging:
		b.animate(motion{origins: map[board.Square]point{ended.selected: at.plus(-0.5, -0.5)}})
	}
}

// Dragged implements fyne.Draggable.
func (b *Board) Dragged(event *fyne.DragEvent) { b.pointTo(event.Position) }

// DragEnd implements fyne.Draggable. Over the board MouseUp has come first; off
// it, this is the only event for the release.
func (b *Board) DragEnd() {
	b.drop(b.bottom.squareAt(b.gesture.pointer), b.gesture.pointer)
	b.renderer.draw()
}

// MouseIn implements desktop.Hoverable.
func (b *Board) MouseIn(event *desktop.MouseEvent) { b.pointTo(event.Position) }

// MouseMoved implements desktop.Hoverable. The right button never fires Dragged.
func (b *Board) MouseMoved(event *desktop.MouseEvent) { b.pointTo(event.Position) }

// MouseOut implements desktop.Hoverable.
func (b *Board) MouseOut() {
	b.hovered, b.userShapes.drawing = board.NoSquare, false
	b.renderer.draw()
}

func (b *Board) pointTo(position fyne.Position) {
	square, at := b.locate(position)
	crossed := square != b.hovered
	b.hovered = square
	b.gesture.drag(at)
	b.userShapes.extend(square)
	if crossed || b.gesture.pressed {
		b.renderer.draw()
	}
}

// Cursor implements desktop.Cursorable.
func (b *Board) Cursor() desktop.Cursor {
	if (b.view.Movable | b.targets()).Has(b.hovered) {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (b *Board) targets() board.Bitboard {
	if b.gesture.selected == board.NoSquare {
		return 0
	}
	return b.view.Targets[b.gesture.selected]
}

// Scrolled implements fyne.Scrollable.
func (b *Board) Scrolled(event *fyne.ScrollEvent) {
	b.wheel += event.Scrolled.DY
	switch {
	case b.wheel >= wheelNotch:
		b.wheel = 0
		b.OnStep(-1)
	case b.wheel <= -wheelNotch:
		b.wheel = 0
		b.OnStep(1)
	}
}

func penFor(modifiers fyne.KeyModifier) pen {
	var p pen
	if modifiers&(fyne.KeyModifierShift|fyne.KeyModifierControl) != 0 {
		p |= 1
	}
	if modifiers&fyne.KeyModifierAlt != 0 {
		p |= 2
	}
	return p
}

// DragNewPiece draws a piece being dragged in from outside the board, at a position in the
// window, and returns the square there, or NoSquare. NoPiece ends the drag.
func (b *Board) DragNewPiece(piece board.Piece, inWindow fyne.Position) board.Square {
	square, at := b.locate(inWindow.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(b)))
	b.newPiece, b.gesture = piece, noGesture()
	b.gesture.pointer = at
	b.renderer.draw()
	return square
}
