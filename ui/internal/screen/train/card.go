package train

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// card is one thing on a page that can be chosen.
type card struct {
	controls.Pressable
	scroll *container.Scroll
}

// card returns a title over a caption. The figure, which may be empty, goes at its right.
func (p *pages) card(title, caption, figure string, pressed func()) fyne.CanvasObject {
	words := controls.Column(0, nil, controls.NewLine(title, controls.Strong))
	if caption != "" {
		words.Add(controls.NewLine(caption, controls.Caption))
	}
	c := &card{scroll: p.scroll}
	c.Extend(c, controls.Inset(10, 7, controls.Row(theme.Gap, words, words, controls.NewText(figure, controls.Quiet))), pressed)
	return controls.NewSurface(fynetheme.ColorNameInputBackground, c)
}

// FocusGained brings the card into view, since Tab does not scroll.
func (c *card) FocusGained() {
	c.Pressable.FocusGained()
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(c).Y - driver.AbsolutePositionForObject(c.scroll).Y
	if by := min(top, 0) + max(0, top+c.Size().Height-c.scroll.Size().Height); by != 0 {
		c.scroll.ScrollToOffset(c.scroll.Offset.AddXY(0, by))
	}
}

// section puts a heading over some cards in columns, or over what would fill them.
func section(title string, columns int, cards []fyne.CanvasObject, ifEmpty string) fyne.CanvasObject {
	var below fyne.CanvasObject = container.NewGridWithColumns(columns, cards...)
	if len(cards) == 0 {
		below = controls.NewParagraph(ifEmpty, controls.Quiet)
	}
	return controls.Column(theme.Gap, nil, controls.NewLine(title, controls.Strong), below)
}
