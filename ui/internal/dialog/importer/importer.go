// Package importer has the dialogs of an import: the choice of file and of encoding, and the report.
package importer

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/app"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/dialog/chooser"
	"rookery/ui/internal/dialog/export"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// ShowReport lists the problems of an import, and offers to save them.
func ShowReport(outcome importqueue.Outcome, saver export.Exporter) {
	const width, tallest, mostShown = 620, 340, 100 // Each wrapped line is slow to lay out.
	lines, rows := outcome.Lines(), controls.Column(theme.Gap, nil)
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
		saver.AskFor(text.Get("import.report-save-title"), "rookery-import-report.txt", export.Text(strings.Join(lines, "\n")+"\n"))
	})
	box.Show(box.AddButton(text.Get("action.done"), widget.HighImportance, box.Close))
}

// ChooseFile asks for a file to import. It offers every file, since what one holds is told by its content.
func ChooseFile(window fyne.Window, session *app.Session) {
	chooser.File(window, text.Get("import.choose"), session.Settings, func(path string) { session.Import(importqueue.Files(path)...) })
}
