package boardpane

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/pieces"
)

// capturedPieces shows captured pieces. Those of one kind overlap, so that all sixteen fit.
type capturedPieces struct {
	tray   *controls.Surface
	icons  *fyne.Container
	pieces []board.Piece
	side   float32 // of one piece
}

func newCapturedPieces() *capturedPieces {
	c := &capturedPieces{}
	c.icons = container.New(c)
	c.tray = controls.NewSurface(theme.Tray, controls.Inset(3, 1, c.icons))
	c.tray.Hidden = true
	return c
}

func (c *capturedPieces) show(captured []board.Piece, side float32) {
	if side == c.side && slices.Equal(captured, c.pieces) {
		return
	}
	c.pieces, c.side, c.icons.Objects = captured, side, nil
	for _, piece := range captured {
		c.icons.Objects = append(c.icons.Objects, pieces.Icon(piece, side))
	}
	controls.SetVisible(c.tray, len(captured) > 0)
	c.tray.Refresh()
}

func (c *capturedPieces) offset(index int) float32 {
	var x float32
	for i := 1; i <= index; i++ {
		x += c.side * 0.36
		if c.pieces[i] != c.pieces[i-1] {
			x += c.side * 0.4
		}
	}
	return x
}

func (c *capturedPieces) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(c.offset(len(objects)-1)+c.side, c.side)
}

func (c *capturedPieces) Layout(objects []fyne.CanvasObject, _ fyne.Size) {
	for i, icon := range objects {
		icon.Move(fyne.NewPos(c.offset(i), 0))
	}
}
