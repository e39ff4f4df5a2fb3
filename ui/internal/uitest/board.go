package uitest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rookery/core/board"
	"rookery/ui/internal/widget/boardview"
)

// OffTheBoard names a place to the right of the board, as if it were a square.
const OffTheBoard = "j4"

// Board returns the visible board.
func (u User) Board() *boardview.Board { return VisibleIn[*boardview.Board](u.Front())[0] }

// Over is the pointer on a square, whichever way the board is turned.
func (u User) Over(square string) fyne.PointEvent {
	side := u.Board().Size().Width / 8
	at := fyne.NewPos((float32(square[0]-'a')+0.5)*side, (float32('8'-square[1])+0.5)*side)
	if u.Board().Bottom() == board.Black {
		at = fyne.NewSquareOffsetPos(8 * side).Subtract(at)
	}
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(u.Board())
	return fyne.PointEvent{Position: at, AbsolutePosition: corner.Add(at)}
}

func (u User) leftButtonOn(square string) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: u.Over(square), Button: desktop.MouseButtonPrimary}
}

// Click clicks squares in turn.
func (u User) Click(squares ...string) {
	for _, square := range squares {
		u.Board().MouseDown(u.leftButtonOn(square))
		u.Board().MouseUp(u.leftButtonOn(square))
	}
}

// Drag drags a piece. As in a real window, a release off the board sends it no MouseUp.
func (u User) Drag(from, to string) {
	u.Board().MouseDown(u.leftButtonOn(from))
	u.Board().Dragged(&fyne.DragEvent{PointEvent: u.Over(to)})
	if to != OffTheBoard {
		u.Board().MouseUp(u.leftButtonOn(to))
	}
	u.Board().DragEnd()
}
