// Package chooser asks for a file or a folder, and answers with its path. Unlike
// Fyne's dialog it opens no file, which for a named pipe would wait for ever.
package chooser

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// File asks for an ordinary file of any name, beginning where the last one was chosen.
func File(window fyne.Window, title string, saved *settings.File, chosen func(path string)) {
	c := &chooser{chosen: func(path string) {
		err := saved.Update(func(s *settings.Settings) { s.OpenFolder = filepath.Dir(path) })
		if err != nil {
			log.Print(err) // The file can be opened all the same.
		}
		chosen(path)
	}}
	c.show(window, title, saved.Current().OpenFolder)
}

// Folder asks for a folder. It begins in start, if that exists.
func Folder(window fyne.Window, title, start string, chosen func(path string)) {
	c := &chooser{forFolder: true, chosen: chosen}
	c.show(window, title, start)
}

type chooser struct {
	view
	forFolder bool
	chosen    func(path string)

	folder string
	// listed is the entries that match what has been typed.
	entries, listed []entry
	// selected is an index of listed, or noRow.
	selected int
}

const noRow = -1

// enter shows a folder, or stays where it is and says why not.
func (c *chooser) enter(folder string) {
	entries, err := readFolder(folder)
	if err != nil {
		c.showError(folder, err)
		return
	}
	c.folder, c.entries = folder, entries
	c.name.Fill("")
	c.drawFolder()
	c.filter()
}

func (c *chooser) filter() {
	typed := strings.ToLower(c.name.Text)
	if isPath(typed) {
		typed = "" // A path leads elsewhere.
	}
	withHidden := c.hidden.Checked || strings.HasPrefix(typed, ".")
	c.listed = slices.DeleteFunc(slices.Clone(c.entries), func(e entry) bool {
		return c.forFolder && !e.isFolder || !withHidden && strings.HasPrefix(e.name, ".") || !strings.Contains(e.folded, typed)
	})
	c.selected = noRow
	c.drawList()
}

// press selects a row, and opens one that is selected already, as a double click does.
func (c *chooser) press(row int) {
	c.focusName()
	if row == c.selected {
		c.open()
	} else {
		c.selectRow(row)
	}
}

func (c *chooser) step(by int) {
	if len(c.listed) > 0 {
		c.selectRow(min(max(c.selected+by, 0), len(c.listed)-1))
		c.list.ScrollTo(c.selected)
	}
}

func (c *chooser) selectRow(row int) {
	c.selected = row
	c.name.Fill(c.listed[row].name)
	c.drawSelection()
}

// target is the path that the name field stands for.
func (c *chooser) target() string {
	if c.selected != noRow {
		return filepath.Join(c.folder, c.listed[c.selected].name)
	}
	return resolve(c.folder, c.name.Text)
}

// open enters the named folder, or else confirms the choice.
func (c *chooser) open() {
	c.focusName()
	path := c.target()
	if _, err := os.Lstat(path); err != nil && len(c.listed) == 1 && !isPath(c.name.Text) {
		c.selectRow(0) // Part of a name is enough, if it leaves one row.
		path = c.target()
	}
	if isFolder(path) && c.name.Text != "" {
		c.enter(path)
	} else {
		c.confirm()
	}
}

var errWrongKind = errors.New("not the kind of file that was asked for")

func (c *chooser) confirm() {
	path := c.target()
	switch info, err := os.Stat(path); {
	case err != nil:
		c.showError(path, err)
	case c.forFolder && info.IsDir(), !c.forFolder && info.Mode().IsRegular():
		c.dialog.Close()
		c.chosen(path)
	case !info.IsDir():
		c.showError(path, errWrongKind)
	}
}

func (c *chooser) makeFolder() {
	c.focusName()
	if c.name.Text == "" || c.selected != noRow {
		c.showMessage(controls.Message{Text: text.Get("chooser.name-the-folder")})
		return
	}
	path := c.target()
	if err := os.MkdirAll(path, 0o777); err != nil {
		c.showError(path, err)
		return
	}
	c.enter(path)
}

func (c *chooser) showError(path string, err error) {
	words := text.Explain(err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		words = text.Get("chooser.missing")
	case errors.Is(err, fs.ErrPermission):
		words = text.Get("chooser.forbidden")
	case errors.Is(err, errWrongKind) && c.forFolder:
		words = text.Get("chooser.not-a-folder")
	case errors.Is(err, errWrongKind):
		words = text.Get("library.not-a-file")
	}
	c.showMessage(controls.Message{Text: text.Quote(filepath.Base(path)) + ": " + words, Problem: true})
}
