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
	objects := []fyne.CanvasObject{strips[board.White], strips[board.Black], extras.Bar, panel, extras.SecondPanel, b}
	objects = slices.DeleteFunc(objects, func(o fyne.CanvasObject) bool { return o == nil })
	const minBoardSide, minPanelHeight = 360, 500
	minSize := fyne.NewSize(minBoardSide+controls.PanelWidth(0)+2*theme.Margin, minPanelHeight+2*theme.Margin)
	return controls.Custom(minSize, paneLayout{b, strips, stripHeight, panel, extras}.layout, objects...)
}

// Extras are optional parts of the layout.
type Extras struct {
	// Bar stands along the board's left edge while it is visible.
	Bar fyne.CanvasObject
	// SecondPanel is shown in a wide window. Where it does not fit, the first takes the spare width.
	SecondPanel fyne.CanvasObject
	// OnWide is told at each layout whether SecondPanel is shown.
	OnWide func(wide bool)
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
	stripHeight := max(l.stripHeight, float32(int(size.Height*stripShare)))
	tallest := size.Height - 2*stripHeight - theme.Margin
	first, second := l.panelWidths(size.Width, tallest)
	available, margin := size.Width-first-2*theme.Margin, float32(0)
	if second > 0 {
		available, margin = available-second-theme.Margin, barSpace
	}
	side := boardview.Fit(min(available-margin, tallest))
	left := max(margin, float32(int((available-side)/2)))
	hasBar := l.extras.Bar != nil && l.extras.Bar.Visible()
	if right := left + side; hasBar && left < barSpace { // Shrink the board rather than move the panel from under the pointer.
		side = boardview.Fit(right - barSpace)
		left = right - side
	}
	top, panelHeight := float32(int((size.Height-side)/2)), size.Height-2*theme.Margin

	near := l.board.Bottom()
	controls.Place(l.strips[near.Other()], left, top-stripHeight, side, stripHeight)
	controls.Place(l.board, left, top, side, side)
	controls.Place(l.strips[near], left, top+side, side, stripHeight)
	if l.extras.SecondPanel != nil {
		controls.SetVisible(l.extras.SecondPanel, second > 0)
		l.extras.OnWide(second > 0)
	}
	controls.Place(l.panel, left+side+theme.Margin, theme.Margin, first, panelHeight)
	if hasBar {
		controls.Place(l.extras.Bar, left-barSpace, top, barWidth, side)
	}
	if second > 0 {
		controls.Place(l.extras.SecondPanel, left+side+first+2*theme.Margin, theme.Margin, second, panelHeight)
	}
}

// panelWidths shares out the width beside a board of the tallest size. For
// a second panel the board gives up a little; without one, second is zero.
func (l paneLayout) panelWidths(width, tallest float32) (first, second float32) {
	const leastBoardShare, leastGain, widestFirst, widestSecond = 0.87, 50, 460, 600
	usual, narrowest := controls.PanelWidth(width), controls.PanelWidth(0)
	if l.extras.SecondPanel == nil {
		return usual, 0
	}
	forOne := width - barSpace - 2*theme.Margin
	forTwo := forOne - theme.Margin
	if forTwo-tallest*leastBoardShare < 2*narrowest {
		// For a little width it is not worth moving the board from where the other screens have it.
		if wider := min(forOne-tallest, widestFirst); wider >= usual+leastGain {
			return float32(int(wider)), 0
		}
		return usual, 0
	}
	both := max(2*narrowest, forTwo-tallest)
	first = float32(int(min(both/2, widestFirst)))
	return first, float32(int(min(both-first, widestSecond)))
}
