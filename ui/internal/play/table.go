package play

import (
	"fyne.io/fyne/v2"

	"rookery/ui/internal/boardview"
	"rookery/ui/internal/theme"
)

const (
	stripHeight    = 38
	narrowestPanel = 284
	widestPanel    = 380
	panelShare     = 0.28
)

// table gives the board the largest square that the window allows, with a
// player above and below it and the panel beside it.
type table struct{ screen *Screen }

func (t table) MinSize([]fyne.CanvasObject) fyne.Size {
	const shortestPanel = 500
	return fyne.NewSize(t.screen.board.MinSize().Width+narrowestPanel+3*theme.Margin, shortestPanel+2*theme.Margin)
}

func (t table) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	s := t.screen
	panelWidth := float32(int(min(max(size.Width*panelShare, narrowestPanel), widestPanel)))
	side := boardview.Fit(min(size.Width-panelWidth-3*theme.Margin, size.Height-2*stripHeight-theme.Margin))
	left := float32(int((size.Width - side - theme.Margin - panelWidth) / 2))
	top := float32(int((size.Height - side) / 2))

	place := func(object fyne.CanvasObject, x, y, width, height float32) {
		object.Move(fyne.NewPos(x, y))
		object.Resize(fyne.NewSize(width, height))
	}
	near := s.board.Bottom()
	place(s.strips[near.Other()], left, top-stripHeight, side, stripHeight)
	place(s.board, left, top, side, side)
	place(s.strips[near], left, top+side, side, stripHeight)
	place(s.panel.content, left+side+theme.Margin, theme.Margin, panelWidth, size.Height-2*theme.Margin)
}
