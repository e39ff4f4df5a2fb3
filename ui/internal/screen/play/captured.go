package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/pieces"
)

// heap shows captured pieces. Those of one kind overlap, so that all sixteen fit.
type heap struct {
	tray   *controls.Surface
	icons  *fyne.Container
	pieces []board.Piece
	side   float32 // of one piece
}

func newHeap() *heap {
	h := &heap{}
	h.icons = container.New(h)
	h.tray = controls.NewSurface(theme.Tray, controls.Inset(3, 1, h.icons))
	h.tray.Hidden = true
	return h
}

func capturedBy(side board.Color, game record.Record) (captured []board.Piece) {
	for _, entry := range game.Entries() {
		if entry.Mover == side && entry.Captured != board.NoPiece {
			captured = append(captured, entry.Captured)
		}
	}
	slices.Sort(captured)
	return captured
}

func (h *heap) show(captured []board.Piece, side float32) {
	if side == h.side && slices.Equal(captured, h.pieces) {
		return
	}
	h.pieces, h.side, h.icons.Objects = captured, side, nil
	for _, piece := range captured {
		h.icons.Objects = append(h.icons.Objects, pieces.Icon(piece, side))
	}
	controls.SetVisible(h.tray, len(captured) > 0)
	h.tray.Refresh()
}

func (h *heap) offset(index int) float32 {
	var x float32
	for i := 1; i <= index; i++ {
		x += h.side * 0.36
		if h.pieces[i] != h.pieces[i-1] {
			x += h.side * 0.4
		}
	}
	return x
}

func (h *heap) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(h.offset(len(objects)-1)+h.side, h.side)
}

func (h *heap) Layout(objects []fyne.CanvasObject, _ fyne.Size) {
	for i, icon := range objects {
		icon.Move(fyne.NewPos(h.offset(i), 0))
	}
}
