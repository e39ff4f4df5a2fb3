package study

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/movetree"
)

// symbolColumns are the symbols on offer: who stands better, and why.
var symbolColumns = [2][]record.NAG{
	{
		record.WhiteWinning, record.WhiteBetter, record.WhiteSlightlyBetter, record.Equal, record.Unclear,
		record.BlackSlightlyBetter, record.BlackBetter, record.BlackWinning, record.OnlyMove, record.Novelty,
	},
	{
		record.Compensation, record.Initiative, record.Attack, record.Counterplay, record.Development,
		record.Space, record.Zugzwang, record.TimeTrouble, record.WithIdea, record.BetterIs,
	},
}

// offeredSymbols adds the move's other marks, as a file may have given it, so that they can be taken away.
func offeredSymbols(c *cursor) (columns [2][]record.NAG) {
	const mostOthers = 8
	mover := c.position().Turn().Other()
	for i, column := range symbolColumns {
		for _, nag := range column {
			columns[i] = append(columns[i], nag.After(mover))
		}
	}
	offered := slices.Concat(columns[0], columns[1], marks)
	others := slices.DeleteFunc(slices.Clone(c.notes().NAGs), func(nag record.NAG) bool { return slices.Contains(offered, nag) })
	for i, nag := range others[:min(len(others), mostOthers)] {
		columns[i%2] = append(columns[i%2], nag)
	}
	return columns
}

// showSymbols opens the choice of symbols above its button.
func (s *Screen) showSymbols(button fyne.CanvasObject) {
	s.finishTyping()
	var popUp *widget.PopUp
	content := container.NewHBox()
	for _, offered := range offeredSymbols(s.cursor) {
		column := controls.Column(0, nil)
		for _, nag := range offered {
			row := controls.Row(theme.Gap, nil, movetree.NewSymbol(nag), controls.NewText(text.Meaning(nag), controls.Body))
			choice := controls.NewPressable(controls.Inset(6, 1, row), func() {
				popUp.Hide()
				s.toggleMark(nag)
			})
			chosen := slices.Contains(s.cursor.notes().NAGs, nag)
			choice.SetCurrent(chosen)
			column.Add(choice)
		}
		content.Add(column)
	}
	popUp = widget.NewPopUp(content, s.Window.Canvas())
	popUp.ShowAtPosition(above(button, popUp.MinSize()))
}
