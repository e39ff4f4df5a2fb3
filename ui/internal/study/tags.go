package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// showTags lists every tag as the file has it.
func showTags(window fyne.Window, tags record.Tags) {
	const width, nameWidth, tallest = 480, 130, 380
	rows := controls.Column(theme.Gap, nil)
	for _, tag := range tags {
		value := controls.NewParagraph(text.OneLine(tag.Value), controls.Body)
		rows.Add(controls.Row(theme.Gap, value, controls.Wide(nameWidth, controls.NewLine(text.OneLine(tag.Name), controls.Quiet)), value))
	}
	if len(tags) == 0 {
		rows.Add(controls.NewParagraph(text.Get("study.no-tags"), controls.Quiet))
	}
	rows.Resize(fyne.NewSize(width, 0)) // Wrapped text needs a width before it knows its height.
	scroll := container.NewVScroll(rows)
	scroll.SetMinSize(fyne.NewSize(0, min(rows.MinSize().Height, tallest)))
	dialog := controls.NewDialog(window, text.Get("study.tags"), width, scroll)
	dialog.Show(dialog.AddButton(text.Get("action.done"), widget.HighImportance, dialog.Close))
}
