// Package snapshot asks where to save a board as a PNG. It takes a folder and a
// name, because Fyne's save dialog empties the chosen file before anything is written.
package snapshot

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"
	"github.com/natefinch/atomic"

	"rookery/ui/internal/boardview"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

const extension = ".png"

type form struct {
	window       fyne.Window
	still        boardview.Still
	dialog       *controls.Dialog
	folder, name *controls.Field
	notice       *controls.Notice
}

// Ask lets the player save a picture of a board.
func Ask(window fyne.Window, still boardview.Still) {
	const width = 460
	f := &form{window: window, still: still, notice: controls.NewNotice()}
	f.folder, f.name = f.newField(firstFolder()), f.newField("rookery-board"+extension)
	folder := controls.Row(theme.Gap, f.folder, f.folder, controls.NewButton(text.Get("export.browse"), f.browse))
	f.dialog = controls.NewDialog(window, text.Get("snapshot.title"), width, controls.Column(theme.Gap, nil,
		controls.Labelled(text.Get("export.folder"), folder), controls.Labelled(text.Get("export.name"), f.name), f.notice))
	f.dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, f.dialog.Close)
	f.dialog.AddButton(text.Get("export.save"), widget.HighImportance, f.save)
	f.dialog.Show(f.name)
}

func (f *form) newField(value string) *controls.Field {
	field := controls.NewField("", func() { f.notice.Say(controls.Message{}) })
	field.OnSubmitted = func(string) { f.save() }
	field.Fill(value)
	return field
}

func firstFolder() string {
	for _, folder := range []string{xdg.UserDirs.Pictures, xdg.UserDirs.Documents} {
		if isFolder(folder) {
			return folder
		}
	}
	return xdg.Home
}

func isFolder(path string) bool {
	found, err := os.Stat(path)
	return err == nil && found.IsDir()
}

func (f *form) browse() {
	chooser := dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			f.complain(text.Explain(err))
		} else if folder != nil {
			f.folder.Fill(filepath.FromSlash(folder.Path()))
		}
	}, f.window)
	if folder, err := storage.ListerForURI(storage.NewFileURI(f.folder.Text)); err == nil {
		chooser.SetLocation(folder)
	}
	controls.ShowChooser(chooser, f.window)
}

func (f *form) complain(words string) {
	f.notice.Say(controls.Message{Words: words, Problem: true})
	f.dialog.Fit()
}

func (f *form) save() {
	name := strings.TrimSpace(f.name.Text)
	if name == "" || strings.ContainsAny(name, `/\`) {
		f.complain(text.Get("export.bad-name"))
		return
	}
	if !isFolder(f.folder.Text) {
		f.complain(text.Format("export.no-folder", text.Args{"Text": text.Quote(f.folder.Text)}))
		return
	}
	if !strings.EqualFold(filepath.Ext(name), extension) {
		name += extension
	}
	path := filepath.Join(f.folder.Text, name)
	replace := func() {
		if err := write(path, f.still); err != nil {
			f.complain(text.Explain(err))
		} else {
			f.dialog.Close()
		}
	}
	if _, err := os.Lstat(path); err != nil {
		replace()
		return
	}
	controls.Confirm(f.window, text.Get("export.replace"), text.Format("export.exists", text.Args{"Path": path}),
		text.Get("action.replace"), text.Get("action.cancel"), replace)
}

// write creates a new file empty first, because atomic.WriteFile keeps a file's
// permissions but would make a new one private.
func write(path string, still boardview.Still) error {
	var picture bytes.Buffer
	if err := still.WritePNG(&picture); err != nil {
		return err
	}
	fresh, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return atomic.WriteFile(path, &picture)
	}
	if err := errors.Join(fresh.Close(), atomic.WriteFile(path, &picture)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
