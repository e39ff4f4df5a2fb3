package boardview

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"rookery/core/board"
)

const slideTime = 170 * time.Millisecond

// Board is the 8×8 widget.
type Board struct {
	widget.BaseWidget

	// OnMove is called with each move that the player asks for. If it does not
	// lead to a new View, the piece goes back.
	OnMove func(board.Request)
	// OnCancelPremove is called for any press while a premove is shown.
	OnCancelPremove func()
	// OnStep is called with -1 or +1 as the wheel turns.
	OnStep func(plies int)
	// OnRemove is called for a piece that is dropped off the board.
	OnRemove func(board.Square)
	// OnPaint, if set, receives left clicks instead of the pieces.
	OnPaint func(board.Square)
	// OnShapesChanged, if set, is called when an arrow or circle is drawn or erased.
	// A left click then no longer clears them.
	OnShapesChanged func()

	view       View
	look       Look
	bottom     orientation
	gesture    gesture
	userShapes userShapes
	autoShapes AutoShapes
	promoting  *board.Request
	hovered    board.Square
	wheel      float32
	newPiece   board.Piece // being dragged in from outside the board

	shown    board.Placement // the view's placement, with a promoting pawn advanced
	motion   motion
	progress float32
	slide    *fyne.Animation
	renderer *renderer
}

// New returns an empty board with White at the bottom.
func New(look Look) *Board {
	b := &Board{
		OnMove: func(board.Request) {}, OnStep: func(int) {}, OnRemove: func(board.Square) {},
		OnCancelPremove: func() {},
		look:            look, gesture: noGesture(), hovered: board.NoSquare,
	}
	b.renderer = newRenderer(b)
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return b.renderer }

// View returns what the board was last handed.
func (b *Board) View() View { return b.view }

// SetView shows a view at once; the pieces then slide to their squares.
func (b *Board) SetView(view View) {
	if view.Placement != b.view.Placement {
		b.userShapes = userShapes{}
	}
	if view.Placement != b.view.Placement || view.Movable != b.view.Movable {
		b.promoting = nil
		if !b.gesture.survives(&b.view, &view) {
			b.gesture = noGesture()
		}
	}
	b.view = view
	b.showPlacement()
}

// SetLook changes how the board is drawn.
func (b *Board) SetLook(look Look) {
	b.look = look
	b.Refresh()
}

// Bottom returns the side that is drawn nearest the player.
func (b *Board) Bottom() board.Color { return board.Color(b.bottom) }

// SetBottom turns the board.
func (b *Board) SetBottom(side board.Color) {
	b.bottom, b.gesture = orientation(side), noGesture()
	b.animate(motion{})
	b.Refresh()
}

// Cancel clears the selection, and takes back a pawn waiting to promote.
func (b *Board) Cancel() {
	b.gesture, b.promoting = noGesture(), nil
	b.showPlacement()
}

func (b *Board) showPlacement() {
	next := b.view.Placement
	if p := b.promoting; p != nil {
		next[p.From], next[p.To] = board.NoPiece, next[p.From]
	}
	if before := b.shown; next != before {
		b.shown = next
		if before != (board.Placement{}) {
			b.animate(motionBetween(&before, &next, b.bottom))
		}
	}
	b.renderer.draw()
}

// animate replaces whatever was moving, so input never waits for a slide.
func (b *Board) animate(m motion) {
	if b.slide != nil {
		b.slide.Stop()
	}
	b.motion, b.progress, b.slide = motion{}, 1, nil
	if !b.look.Animation || len(m.origins)+len(m.fading) == 0 {
		return
	}
	b.motion, b.progress = m, 0
	b.slide = fyne.NewAnimation(slideTime, func(progress float32) {
		b.progress = progress
		if progress >= 1 {
			b.motion = motion{}
		}
		b.renderer.draw()
	})
	b.slide.Curve = fyne.AnimationEaseOut
	b.slide.Start()
}
