package train

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/train/mistakes"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// counts shows how many exercises are due, scheduled for later and learned.
type counts struct {
	content             fyne.CanvasObject
	due, later, learned *controls.Text
}

func newCounts() *counts {
	row := container.NewGridWithRows(1)
	figure := func(caption text.Key) *controls.Text {
		number := controls.NewText("–", controls.Headline.Aligned(fyne.TextAlignCenter))
		row.Add(controls.Column(0, nil, number, controls.NewText(text.Get(caption), controls.Caption.Aligned(fyne.TextAlignCenter))))
		return number
	}
	return &counts{
		due: figure("train.due"), later: figure("train.later"), learned: figure("train.learned"),
		content: controls.NewSurface(fynetheme.ColorNameInputBackground, controls.Inset(4, 6, row)),
	}
}

func (c *counts) draw(overview *mistakes.Overview) {
	if overview != nil {
		c.due.Set(text.Number(len(overview.Deck.Due)))
		c.later.Set(text.Number(len(overview.Deck.Later)))
		c.learned.Set(text.Number(len(overview.Deck.Learned)))
	}
}
