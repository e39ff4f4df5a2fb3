package boardview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rookery/core/board"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// StripHeight is the height of a player's line in a small window.
const StripHeight = 38

// NewTable gives a board the largest square that there is room for, with a panel
// beside it and a strip, indexed by board.Color, on each player's side of it.
// The strips are stripHeight high, or more in a tall window.
func NewTable(b *Board, strips [2]fyne.CanvasObject, stripHeight float32, panel fyne.CanvasObject) *fyne.Container {
	// The board comes last, so that a carried piece is drawn over the rest.
	return container.New(table{board: b, strips: strips, stripHeight: stripHeight, panel: panel},
		strips[board.White], strips[board.Black], panel, b)
}

// Wings are what a table may have besides.
type Wings struct {
	// Bar stands along the board's left edge while it is visible.
	Bar fyne.CanvasObject
	// Aside is a second panel, which takes no room from the board.
	Aside fyne.CanvasObject
	// UseAside is told at each layout whether Aside would fit, and says whether to show it.
	UseAside func(fits bool) bool
}

// NewWingedTable is NewTable with wings.
func NewWingedTable(b *Board, strips [2]fyne.CanvasObject, stripHeight float32, panel fyne.CanvasObject, wings Wings) *fyne.Container {
	return container.New(table{b, strips, stripHeight, panel, wings},
		strips[board.White], strips[board.Black], wings.Bar, panel, wings.Aside, b)
}

type table struct {
	board       *Board
	strips      [2]fyne.CanvasObject
	stripHeight float32
	panel       fyne.CanvasObject
	wings       Wings
}

const (
	barWidth = 14
	barRoom  = barWidth + 4

	stripShare = 0.05 // of the height
)

func (t table) MinSize([]fyne.CanvasObject) fyne.Size {
	const narrowestBoard, shortestPanel = 360, 500
	return fyne.NewSize(narrowestBoard+controls.PanelWidth(0)+2*theme.Margin, shortestPanel+2*theme.Margin)
}

func (t table) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	panelWidth, panelHeight := controls.PanelWidth(size.Width), size.Height-2*theme.Margin
	room := size.Width - panelWidth - 2*theme.Margin
	stripHeight := max(t.stripHeight, float32(int(size.Height*stripShare)))
	side := fit(min(room, size.Height-2*stripHeight-theme.Margin))
	left := float32(int((room - side) / 2))
	aside := t.asideRoom(room - barRoom - side)
	if aside > 0 {
		left = max(barRoom, float32(int((room-side-aside)/2)))
	}
	hasBar := t.wings.Bar != nil && t.wings.Bar.Visible()
	if right := left + side; hasBar && left < barRoom { // The board gives way, so that the panel stays under the pointer.
		side = fit(right - barRoom)
		left = right - side
	}
	top := float32(int((size.Height - side) / 2))

	near := t.board.Bottom()
	controls.Place(t.strips[near.Other()], left, top-stripHeight, side, stripHeight)
	controls.Place(t.board, left, top, side, side)
	controls.Place(t.strips[near], left, top+side, side, stripHeight)
	controls.Place(t.panel, left+side+theme.Margin, theme.Margin, panelWidth, panelHeight)
	if hasBar {
		controls.Place(t.wings.Bar, left-barRoom, top, barWidth, side)
	}
	if aside > 0 {
		controls.Place(t.wings.Aside, left+side+panelWidth+2*theme.Margin, theme.Margin, aside-theme.Margin, panelHeight)
	}
}

// asideRoom returns how much of the spare width goes to the second panel and its margin.
func (t table) asideRoom(spare float32) float32 {
	const widest = 440
	if t.wings.Aside == nil {
		return 0
	}
	used := t.wings.UseAside(spare >= controls.PanelWidth(0)+theme.Margin)
	controls.SetVisible(t.wings.Aside, used)
	if !used {
		return 0
	}
	return float32(int(min(spare, widest)))
}
