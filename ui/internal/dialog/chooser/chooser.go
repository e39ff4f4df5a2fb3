// Package chooser asks for a file or a folder, and answers with its path. Unlike
// Fyne's dialog it opens no file, which for a named pipe would wait for ever. It reads the
// disk only in the background, since a folder may be huge or on a slow network.
package chooser

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/adrg/xdg"

	"rookery/ui/internal/app/task"

	"fyne.io/fyne/v2"

	"rookery/core/settings"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// File asks for an ordinary file of any name, beginning where the last one was chosen.
func File(window fyne.Window, tasks *task.Runner, title string, saved *settings.File, chosen func(path string)) {
	c := &chooser{tasks: tasks, chosen: func(path string) {
		err := saved.Update(func(s *settings.Settings) { s.OpenFolder = filepath.Dir(path) })
		if err != nil {
			log.Print(err) // The file can be opened all the same.
		}
		chosen(path)
	}}
	c.show(window, title, saved.Current().OpenFolder)
}

// Folder asks for a folder. It begins in start, if that exists.
func Folder(window fyne.Window, tasks *task.Runner, title, start string, chosen func(path string)) {
	c := &chooser{tasks: tasks, forFolder: true, chosen: chosen}
	c.show(window, title, start)
}

type chooser struct {
	view
	forFolder bool
	chosen    func(path string)

	tasks *task.Runner
	// listing reads a folder, and checking looks up what was typed. Slow is the wait before a listing is called slow.
	listing, checking, slow task.Latest

	folder string
	// listed is the entries that match what has been typed.
	entries, listed []entry
	// selected is an index of listed, or noRow.
	selected int
}

const noRow = -1

// begin shows the first folder. Until that is read, a typed name is looked for in start.
func (c *chooser) begin(start string) {
	c.folder, c.selected = cmp.Or(start, xdg.Home), noRow
	c.setReading(true)
	c.listing.Start(c.tasks, func(ctx context.Context) func() {
		folder, entries, err := firstFolder(ctx, start)
		return func() { c.showFolder(folder, entries, err) }
	})
}

// enter shows a folder, or stays where it is and says why not.
func (c *chooser) enter(folder string) {
	typed := c.name.Text
	c.checking.Cancel()
	c.setReading(true)
	c.listing.Start(c.tasks, func(ctx context.Context) func() {
		entries, err := readFolder(ctx, folder)
		return func() {
			if err == nil && c.name.Text == typed { // What was typed meanwhile is meant for the new folder.
				c.name.Fill("")
			}
			c.showFolder(folder, entries, err)
		}
	})
}

func (c *chooser) showFolder(folder string, entries []entry, err error) {
	if err == nil {
		c.folder, c.entries = folder, entries
		c.filter()
	} else {
		c.showError(folder, err)
	}
	c.setReading(false)
}

func (c *chooser) filter() {
	typed := strings.ToLower(plain(c.name.Text))
	if IsPath(c.name.Text) {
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

// target returns what finds the path that the name field stands for. That may run in the background.
func (c *chooser) target(partWillDo bool) func() string {
	folder, typed, only := c.folder, c.name.Text, ""
	if c.selected != noRow {
		path := filepath.Join(folder, c.listed[c.selected].name)
		return func() string { return path }
	}
	if partWillDo && len(c.listed) == 1 && !IsPath(typed) {
		only = filepath.Join(folder, c.listed[0].name)
	}
	return func() string {
		path, exists := locate(folder, typed)
		if exists {
			return path
		}
		return cmp.Or(only, path)
	}
}

// check looks at the target in the background.
func (c *chooser) check(target func() string, then func(path string, info fs.FileInfo)) {
	c.checking.Start(c.tasks, func(context.Context) func() {
		path := target()
		info, err := os.Stat(path)
		if err != nil {
			return func() { c.showError(path, err) }
		}
		return func() { then(path, info) }
	})
}

// open enters the named folder, or else confirms the choice. Part of a name is enough, if it leaves one row.
func (c *chooser) open() {
	c.focusName()
	named := c.name.Text != ""
	c.check(c.target(named), func(path string, info fs.FileInfo) {
		if info.IsDir() && named {
			c.enter(path)
		} else {
			c.choose(path, info)
		}
	})
}

func (c *chooser) confirm() { c.check(c.target(false), c.choose) }

var errWrongKind = errors.New("not the kind of file that was asked for")

func (c *chooser) choose(path string, info fs.FileInfo) {
	switch {
	case c.forFolder && info.IsDir(), !c.forFolder && info.Mode().IsRegular():
		c.dialog.Close()
		c.chosen(path)
	case !info.IsDir():
		c.showError(path, errWrongKind)
	}
}

func (c *chooser) makeFolder() {
	c.focusName()
	if plain(c.name.Text) == "" || c.selected != noRow {
		c.showMessage(controls.Message{Text: text.Get("chooser.name-the-folder")})
		return
	}
	path := Resolve(c.folder, c.name.Text)
	c.checking.Start(c.tasks, func(context.Context) func() {
		if err := os.MkdirAll(path, 0o777); err != nil {
			return func() { c.showError(path, err) }
		}
		return func() { c.enter(path) }
	})
}

func (c *chooser) showError(path string, err error) {
	words := text.Explain(err)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		words = text.Get("chooser.missing")
	case errors.Is(err, fs.ErrPermission):
		words = text.Get("chooser.forbidden")
	case errors.Is(err, errWrongKind) && c.forFolder:
		words = text.Get("chooser.not-a-folder")
	case errors.Is(err, errWrongKind):
		words = text.Get("library.not-a-file")
	}
	name := filepath.Base(path)
	if filepath.Dir(path) != c.folder { // The slip may be anywhere in a path.
		const longest = 200
		name = text.Shorten(path, longest)
	}
	c.showMessage(controls.Message{Text: text.OneLine(name) + ": " + words, Problem: true})
}
