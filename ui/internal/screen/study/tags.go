package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/record"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// tagPages bounds what is laid out at once. A long value runs on over several pages.
func tagPages(tags record.Tags) []record.Tags {
	const mostRows, mostBytes = 40, 4 * pageLetters
	pages, size := []record.Tags{nil}, 0
	for _, tag := range tags {
		for _, part := range text.Pages(tag.Value, pageLetters) {
			size += len(part)
			if len(pages[len(pages)-1]) == mostRows || size > mostBytes {
				pages, size = append(pages, nil), len(part)
			}
			pages[len(pages)-1] = append(pages[len(pages)-1], record.Tag{Name: tag.Name, Value: part})
		}
	}
	return pages
}

// showTags lists every tag as the file has it.
func showTags(window fyne.Window, tags record.Tags) {
	const width, nameWidth, tallest = 480, 130, 380
	pages, rows := tagPages(tags), controls.Column(theme.Gap, nil)
	scroll := container.NewVScroll(rows)
	var pager *controls.Pager
	turnTo := func(page int) {
		rows.Objects = nil
		for _, tag := range pages[page] {
			value := controls.NewParagraph(text.OneLine(tag.Value), controls.Body)
			rows.Objects = append(rows.Objects,
				controls.Row(theme.Gap, value, controls.Wide(nameWidth, controls.NewLine(text.OneLine(tag.Name), controls.Quiet)), value))
		}
		controls.Arrange(rows)
		pager.Set(page, len(pages))
		scroll.Offset.Y = 0
		scroll.Refresh()
	}
	pager = controls.NewPager(turnTo)
	rows.Resize(fyne.NewSize(width, 0)) // Wrapped text needs a width before it knows its height.
	scroll.Resize(fyne.NewSize(width, 0))
	turnTo(0)
	if len(tags) == 0 {
		rows.Add(controls.NewParagraph(text.Get("study.no-tags"), controls.Quiet))
	}
	height := min(rows.MinSize().Height, tallest)
	if len(pages) > 1 {
		height = tallest
	}
	scroll.SetMinSize(fyne.NewSize(0, height))
	dialog := controls.NewDialog(window, text.Get("study.tags"), width, controls.Column(theme.Gap, scroll, scroll, pager.Content))
	dialog.Show(dialog.AddButton(text.Get("action.done"), widget.HighImportance, dialog.Close))
}
