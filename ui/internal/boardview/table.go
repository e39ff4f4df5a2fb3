package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/theme"
)

// NewTable gives a board the largest square that there is room for, with a panel
// beside it and a strip, indexed by board.Color, on each player's side of it.
func NewTable(b *Board, strips [2]fyne.CanvasObject, stripHeight float32, panel fyne.CanvasObject) *fyne.Container {
	// The board comes last, so that a carried piece is drawn over the rest.
	return container.New(table{b, strips, stripHeight, panel}, strips[board.White], strips[board.Black], panel, b)
}

type table struct {
	board       *Board
	strips      [2]fyne.CanvasObject
	stripHeight float32
	panel       fyne.CanvasObject
}

func (t table) MinSize([]fyne.CanvasObject) fyne.Size {
	const narrowestBoard, shortestPanel = 360, 500
	return fyne.NewSize(narrowestBoard+controls.PanelWidth(0)+2*theme.Margin, shortestPanel+2*theme.Margin)
}

func (t table) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	panelWidth := controls.PanelWidth(size.Width)
	side := fit(min(size.Width-panelWidth-2*theme.Margin, size.Height-2*t.stripHeight-theme.Margin))
	left := float32(int((size.Width - side - 2*theme.Margin - panelWidth) / 2))
	top := float32(int((size.Height - side) / 2))

	near := t.board.Bottom()
	controls.Place(t.strips[near.Other()], left, top-t.stripHeight, side, t.stripHeight)
	controls.Place(t.board, left, top, side, side)
	controls.Place(t.strips[near], left, top+side, side, t.stripHeight)
	controls.Place(t.panel, left+side+theme.Margin, theme.Margin, panelWidth, size.Height-2*theme.Margin)
}
