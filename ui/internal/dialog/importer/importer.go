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
func ShowReport(outcome importqueue.Outcome, exporter export.Exporter) {
	const width, maxHeight, maxShown = 620, 340, 100 // Each wrapped line is slow to lay out.
	lines, rows := outcome.Lines(), controls.Column(theme.Gap, nil)
	for _, line := range lines[:min(len(lines), maxShown)] {
		rows.Objects = append(rows.Objects, controls.NewParagraph(line, controls.Body))
	}
	if len(lines) > maxShown {
		rows.Objects = append(rows.Objects, controls.NewParagraph(text.Count("import.report-more", len(lines)-maxShown), controls.Quiet))
	}
	scroll := container.NewVScroll(rows)
	scroll.SetMinSize(fyne.NewSize(0, min(controls.HeightAt(rows, width), maxHeight)))
	dialog := controls.NewDialog(exporter.Window, text.Get("import.report-title"), width, scroll)
	dialog.AddButton(text.Get("import.report-save"), widget.MediumImportance, func() {
		dialog.Close()
		exporter.AskFor(text.Get("import.report-save-title"), "rookery-import-report.txt", export.Text(strings.Join(lines, "\n")+"\n"))
	})
	dialog.Show(dialog.AddButton(text.Get("action.done"), widget.HighImportance, dialog.Close))
}

// ChooseFile asks for a file to import. It lists every file, since formats are detected by content.
func ChooseFile(window fyne.Window, session *app.Session) {
	chooser.File(window, session.Tasks, text.Get("import.choose"), session.Settings, func(path string) { session.OpenFiles(path) })
}
