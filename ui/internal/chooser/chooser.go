// Package chooser asks for a file or a folder, and answers with its path.
package chooser

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"rookery/ui/internal/controls"
)

// File offers every file. Neither function is called if the player cancels.
func File(window fyne.Window, title string, chosen func(path string), failed func(error)) {
	show(window, title, dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			failed(err)
		} else if file != nil {
			_ = file.Close() // Nothing was read.
			chosen(filepath.FromSlash(file.URI().Path()))
		}
	}, window))
}

// Folder is File for a folder. It begins in start, if that exists.
func Folder(window fyne.Window, title, start string, chosen func(path string), failed func(error)) {
	box := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			failed(err)
		} else if folder != nil {
			chosen(filepath.FromSlash(folder.Path()))
		}
	}, window)
	if folder, err := storage.ListerForURI(storage.NewFileURI(start)); err == nil {
		box.SetLocation(folder)
	}
	show(window, title, box)
}

func show(window fyne.Window, title string, box *dialog.FileDialog) {
	box.SetTitleText(title)
	box.SetView(dialog.ListView) // The grid cuts long names short.
	controls.ShowChooser(box, window)
}
