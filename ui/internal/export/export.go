// Package export asks where to save games as PGN. It takes a folder and a name,
// because Fyne's save dialog empties the chosen file before anything is written.
package export

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"
	"github.com/natefinch/atomic"

	"rookery/core/store"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

const extension = ".pgn"

// NameFor suggests a file name for one room's game, or for several if it is zero.
func NameFor(room store.Number) string {
	if room == 0 {
		return "rookery-games" + extension
	}
	return "rookery-room-" + room.String() + extension
}

type form struct {
	window       fyne.Window
	write        func(io.Writer) error
	dialog       *controls.Dialog
	folder, name *controls.Field
	notice       *controls.Notice
}

// Ask lets the player save what write produces, or copy it, which works even on a full disk.
func Ask(window fyne.Window, name string, write func(io.Writer) error) {
	const width = 460
	f := &form{window: window, write: write, notice: controls.NewNotice()}
	f.folder, f.name = f.newField(firstFolder()), f.newField(name)
	folder := controls.Row(theme.Gap, f.folder, f.folder, controls.NewButton(text.Get("export.browse"), f.browse))
	f.dialog = controls.NewDialog(window, text.Get("export.title"), width, controls.Column(theme.Gap, nil,
		controls.Labelled(text.Get("export.folder"), folder), controls.Labelled(text.Get("export.name"), f.name), f.notice))
	f.dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, f.dialog.Close)
	f.dialog.AddButton(text.Get("export.copy"), widget.MediumImportance, f.copy)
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
	if documents, err := os.Stat(xdg.UserDirs.Documents); err == nil && documents.IsDir() {
		return xdg.UserDirs.Documents
	}
	return xdg.Home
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

func (f *form) complain(words string) { f.notice.Say(controls.Message{Words: words, Problem: true}) }

func (f *form) copy() {
	f.deliver(func(pgn *bytes.Buffer) error {
		fyne.CurrentApp().Clipboard().SetContent(pgn.String())
		return nil
	})
}

func (f *form) save() {
	name := strings.TrimSpace(f.name.Text)
	if name == "" || strings.ContainsAny(name, `/\`) {
		f.complain(text.Get("export.bad-name"))
		return
	}
	if folder, err := os.Stat(f.folder.Text); err != nil || !folder.IsDir() {
		f.complain(text.Format("export.no-folder", text.Args{"Text": text.Quote(f.folder.Text)}))
		return
	}
	if !strings.EqualFold(filepath.Ext(name), extension) {
		name += extension
	}
	path := filepath.Join(f.folder.Text, name)
	replace := func() { f.deliver(func(pgn *bytes.Buffer) error { return writeFile(path, pgn) }) }
	if _, err := os.Lstat(path); err != nil {
		replace()
		return
	}
	controls.Confirm(f.window, text.Get("export.replace"), text.Format("export.exists", text.Args{"Path": path}),
		text.Get("action.replace"), text.Get("action.cancel"), replace)
}

// deliver hands over even an incomplete export, so that one unreadable game costs no other.
func (f *form) deliver(to func(*bytes.Buffer) error) {
	var pgn bytes.Buffer
	err := f.write(&pgn)
	if err == nil || pgn.Len() > 0 {
		err = cmp.Or(to(&pgn), err)
	}
	if err != nil {
		f.complain(text.Explain(err))
		return
	}
	f.dialog.Close()
}

// writeFile creates a new file empty first, because atomic.WriteFile keeps a
// file's permissions but would make a new one private.
func writeFile(path string, pgn io.Reader) error {
	fresh, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return atomic.WriteFile(path, pgn)
	}
	if err := errors.Join(fresh.Close(), atomic.WriteFile(path, pgn)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
