package games

import (
	"fyne.io/fyne/v2"

	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// besideList puts the panel to the right of a list that is never too wide to read.
type besideList struct{}

func (besideList) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (besideList) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const widestList = 900
	listing, panel := objects[0], objects[1]
	panelWidth, height := controls.PanelWidth(size.Width), size.Height-2*theme.Margin
	var beside float32
	if panel.Visible() {
		beside = panelWidth + theme.Margin
	}
	width := min(size.Width-theme.Margin-beside, widestList)
	left := float32(int((size.Width - theme.Margin - beside - width) / 2))
	controls.Place(listing, left, theme.Margin, width, height)
	controls.Place(panel, left+width+theme.Margin, theme.Margin, panelWidth, height)
}
