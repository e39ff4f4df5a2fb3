package importer

import (
	"io"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Banner shows a queue's progress, and lets the player cancel.
type Banner struct {
	*controls.WorkBanner
	queue *Queue
}

// NewBanner returns a banner for a queue.
func NewBanner(queue *Queue) *Banner {
	return &Banner{controls.NewWorkBanner(text.Get("action.cancel"), queue.stop), queue}
}

// Draw follows the queue, and hides the banner while that is idle.
func (b *Banner) Draw() {
	status := b.queue.Status()
	words := text.Importing(status.Name, status.Games)
	if status.Waiting > 0 {
		words = text.Join(words, text.Count("import.waiting", status.Waiting))
	}
	b.Progress.Set(words, status.Read, status.Size)
	controls.SetVisible(b.WorkBanner, status.Busy)
}

// ShowReport lists the faults of an import, and offers to save them.
func ShowReport(outcome Outcome, saver export.Exporter) {
	const width, tallest, mostShown = 620, 340, 100 // Each wrapped line is slow to lay out.
	lines, rows := outcome.lines(), controls.Column(theme.Gap, nil)
	for _, line := range lines[:min(len(lines), mostShown)] {
		rows.Objects = append(rows.Objects, controls.NewParagraph(line, controls.Body))
	}
	if len(lines) > mostShown {
		rows.Objects = append(rows.Objects, controls.NewParagraph(text.Count("import.report-more", len(lines)-mostShown), controls.Quiet))
	}
	rows.Resize(fyne.NewSize(width, 0)) // Wrapped text needs a width before it knows its height.
	scroll := container.NewVScroll(rows)
	scroll.SetMinSize(fyne.NewSize(0, min(rows.MinSize().Height, tallest)))
	box := controls.NewDialog(saver.Window, text.Get("import.report-title"), width, scroll)
	box.AddButton(text.Get("import.report-save"), widget.MediumImportance, func() {
		box.Close()
		saver.AskFor(text.Get("import.report-save-title"), "rookery-import-report.txt", export.Small(func(to io.Writer) error {
			_, err := io.WriteString(to, strings.Join(lines, "\n")+"\n")
			return err
		}))
	})
	box.Show(box.AddButton(text.Get("action.done"), widget.HighImportance, box.Close))
}
