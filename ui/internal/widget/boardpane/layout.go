package boardpane

import (
	"slices"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// Layout gives a board the largest square that there is room for, with a panel
// beside it and a strip, indexed by board.Color, on each player's side of it.
// The strips are stripHeight high, or more in a tall window.
func Layout(b *boardview.Board, strips [2]fyne.CanvasObject, stripHeight float32, panel fyne.CanvasObject, extras Extras) *fyne.Container {
	// The board comes last, so that a dragged piece is drawn over the rest.
	objects := []fyne.CanvasObject{strips[board.White], strips[board.Black], extras.Bar, panel, extras.Aside, b}
	objects = slices.DeleteFunc(objects, func(o fyne.CanvasObject) bool { return o == nil })
	const minBoardSide, minPanelHeight = 360, 500
	minSize := fyne.NewSize(minBoardSide+controls.PanelWidth(0)+2*theme.Margin, minPanelHeight+2*theme.Margin)
	return controls.Custom(minSize, paneLayout{b, strips, stripHeight, panel, extras}.layout, objects...)
}

// Extras are optional parts of the layout.
type Extras struct {
	// Bar stands along the board's left edge while it is visible.
	Bar fyne.CanvasObject
	// Aside is a second panel, which takes no room from the board.
	Aside fyne.CanvasObject
	// UseAside is told at each layout whether Aside would fit, and says whether to show it.
	UseAside func(fits bool) bool
}

type paneLayout struct {
	board       *boardview.Board
	strips      [2]fyne.CanvasObject
	stripHeight float32
	panel       fyne.CanvasObject
	extras      Extras
}

const (
	barWidth = 14
	barSpace = barWidth + 4

	stripShare = 0.05 // of the height
)

func (l paneLayout) layout(size fyne.Size) {
	panelWidth, panelHeight := controls.PanelWidth(size.Width), size.Height-2*theme.Margin
	available := size.Width - panelWidth - 2*theme.Margin
	stripHeight := max(l.stripHeight, float32(int(size.Height*stripShare)))
	side := boardview.Fit(min(available, size.Height-2*stripHeight-theme.Margin))
	left := float32(int((available - side) / 2))
	aside := l.asideWidth(available - barSpace - side)
	if aside > 0 {
		left = max(barSpace, float32(int((available-side-aside)/2)))
	}
	hasBar := l.extras.Bar != nil && l.extras.Bar.Visible()
	if right := left + side; hasBar && left < barSpace { // Shrink the board rather than move the panel from under the pointer.
		side = boardview.Fit(right - barSpace)
		left = right - side
	}
	top := float32(int((size.Height - side) / 2))

	near := l.board.Bottom()
	controls.Place(l.strips[near.Other()], left, top-stripHeight, side, stripHeight)
	controls.Place(l.board, left, top, side, side)
	controls.Place(l.strips[near], left, top+side, side, stripHeight)
	controls.Place(l.panel, left+side+theme.Margin, theme.Margin, panelWidth, panelHeight)
	if hasBar {
		controls.Place(l.extras.Bar, left-barSpace, top, barWidth, side)
	}
	if aside > 0 {
		controls.Place(l.extras.Aside, left+side+panelWidth+2*theme.Margin, theme.Margin, aside-theme.Margin, panelHeight)
	}
}

// asideWidth returns how much of the spare width goes to the second panel and its margin.
func (l paneLayout) asideWidth(spare float32) float32 {
	const maxWidth = 440
	if l.extras.Aside == nil {
		return 0
	}
	used := l.extras.UseAside(spare >= controls.PanelWidth(0)+theme.Margin)
	controls.SetVisible(l.extras.Aside, used)
	if !used {
		return 0
	}
	return float32(int(min(spare, maxWidth)))
}
