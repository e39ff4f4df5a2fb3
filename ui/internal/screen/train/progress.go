package train

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"rookery/core/train/mistakes"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// newProgress shows how far each kind of mistake has been learned, and leads to the statistics of the games.
func newProgress(deck mistakes.Deck, showInsights func()) fyne.CanvasObject {
	title := heading("train.by-kind")
	head := controls.Row(0, title, title)
	table := controls.Column(theme.Margin, nil, head)
	if deck.Size() == 0 {
		table.Add(controls.NewParagraph(text.Get("train.no-exercises"), controls.Quiet))
	} else {
		head.Add(cell(text.Get("train.due"), controls.Caption))
		head.Add(cell(text.Get("train.learned"), controls.Caption))
	}
	for _, kind := range deck.ByKind() {
		bar := controls.NewProgress()
		bar.Set(text.MistakeKind(kind.Kind), int64(len(kind.Learned)), int64(kind.Size()))
		learned := text.Number(len(kind.Learned)) + " / " + text.Number(kind.Size())
		table.Add(controls.Row(0, bar, bar, cell(text.Number(len(kind.Due)), controls.Body), cell(learned, controls.Strong)))
	}
	about := controls.NewParagraph(text.Get("train.insights"), controls.Quiet)
	link := controls.Row(theme.Margin, about, about, controls.NewButton(text.Get("train.open-insights"), showInsights))
	sections := controls.Column(theme.Margin, nil, link, widget.NewSeparator(), table)
	return container.New(layout.NewCustomPaddedLayout(0, 0, 0, theme.Margin), sections) // clear of the scroll bar
}

func heading(key text.Key) *controls.Text { return controls.NewLine(text.Get(key), controls.Strong) }

func cell(words string, style controls.Style) fyne.CanvasObject {
	const width = 76
	return controls.Wide(width, controls.NewText(words, style.Aligned(fyne.TextAlignTrailing)))
}
