package importer

import (
	"fyne.io/fyne/v2"

	"rookery/ui/internal/app"
	"rookery/ui/internal/app/importqueue"
	"rookery/ui/internal/dialog/chooser"
	"rookery/ui/internal/text"
)

// ChooseFile asks for a file to import. It offers every file, since what one holds is told by its content.
func ChooseFile(window fyne.Window, session *app.Session) {
	chooser.File(window, text.Get("import.choose"), session.Settings, func(path string) { session.Import(importqueue.Files(path)...) })
}
