package chooser

import (
	"cmp"
	"context"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

const dialogWidth, placesWidth = 660, 136

// view is the chooser's widgets.
type view struct {
	canvas          fyne.Canvas
	dialog          *controls.Dialog
	up              *controls.Tile
	location, empty *controls.Text
	places          map[string]*controls.Pressable
	shortcuts       *fyne.Container
	side            *container.Scroll
	list            *controls.List
	name            *nameField
	hidden          *controls.Check
	notice          *controls.Notice
}

func (c *chooser) show(window fyne.Window, title, start string) {
	c.canvas, c.notice = window.Canvas(), controls.NewNotice()
	c.name = newNameField(c.filter, c.step)
	c.name.OnSubmitted = func(string) { c.open() }
	c.hidden = controls.NewCheck(text.Get("chooser.hidden"), func(bool) { c.filter() })
	c.up = controls.NewTile(fynetheme.MoveUpIcon(), "", func() { c.goTo(filepath.Dir(c.folder)) })
	c.location = controls.NewLine("", controls.Strong)
	body := c.newBody()
	c.dialog = controls.NewDialog(window, title, dialogWidth, controls.Column(theme.Gap, body,
		controls.Row(theme.Gap, c.location, c.up, c.location), body,
		controls.Row(theme.Gap, c.name, c.name, c.hidden), c.notice))
	onConfirm, label := c.open, text.Get("action.open")
	if c.forFolder {
		onConfirm, label = c.confirm, text.Get("chooser.choose")
		c.dialog.AddButton(text.Get("chooser.new-folder"), widget.MediumImportance, c.makeFolder)
	}
	c.dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, c.dialog.Close)
	c.dialog.AddButton(label, widget.HighImportance, onConfirm)
	c.dialog.OnClosed = func() {
		c.listing.Cancel()
		c.checking.Cancel()
		c.slow.Cancel()
	}
	c.dialog.Show(c.name)
	c.findPlaces()
	c.begin(start)
}

func (c *chooser) findPlaces() {
	c.tasks.Go(func(context.Context) func() {
		found := places()
		return func() {
			for _, p := range found {
				label := controls.NewLine(p.label, controls.Body)
				icon := widget.NewIcon(fynetheme.NewColoredResource(p.icon, theme.Muted))
				c.places[p.path] = controls.NewPressable(controls.Inset(theme.Gap, 5, controls.Row(theme.Gap, label, icon, label)), func() { c.goTo(p.path) })
				c.places[p.path].SetSelected(p.path == c.folder)
				c.shortcuts.Add(c.places[p.path])
			}
			c.side.Refresh()
		}
	})
}

func (c *chooser) newBody() fyne.CanvasObject {
	const minHeight, maxHeight, restOfDialog = 160, 420, 290
	c.places = map[string]*controls.Pressable{}
	c.shortcuts = controls.Column(2, nil)
	c.side = container.NewVScroll(c.shortcuts)
	c.side.SetMinSize(fyne.NewSize(placesWidth, min(max(c.canvas.Size().Height-restOfDialog, minHeight), maxHeight)))
	c.list = controls.NewList(func() int { return len(c.listed) }, func() fyne.CanvasObject { return newRow() },
		func(index widget.ListItemID, object fyne.CanvasObject) {
			r := object.(*row)
			r.show(c.folder, c.listed[index])
			r.SetSelected(index == c.selected)
			r.OnPressed = func() { c.press(index) }
		})
	c.empty = controls.NewLine("", controls.Quiet.Aligned(fyne.TextAlignCenter))
	files := container.NewStack(c.list, controls.Inset(theme.Margin, 3*theme.Margin, c.empty))
	return container.NewBorder(nil, nil, c.side, nil, controls.NewSurface(fynetheme.ColorNameInputBackground, controls.Inset(4, 4, files)))
}

func (c *chooser) goTo(folder string) {
	c.enter(folder)
	c.focusName()
}

func (c *chooser) focusName() { c.canvas.Focus(c.name) }

func (c *chooser) drawFolder() {
	// A long path is truncated from the left, since its end matters most.
	const maxWidth = dialogWidth - 60
	path := []rune(text.OneLine(c.folder))
	c.location.Set(string(path))
	for c.location.FullWidth() > maxWidth {
		path = path[max(1, len(path)/16):]
		c.location.Set("…" + string(path))
	}
	controls.SetEnabled(c.up, filepath.Dir(c.folder) != c.folder)
	for path, shortcut := range c.places {
		shortcut.SetSelected(path == c.folder)
	}
}

// setReading says so in place of the path, but only after a wait, since most folders are read at once.
func (c *chooser) setReading(reading bool) {
	const patience = 200 * time.Millisecond
	c.slow.Cancel()
	if reading {
		c.slow.After(c.tasks, patience, func() { c.location.Set(text.Get("chooser.reading")) })
	} else {
		c.drawFolder()
	}
}

func (c *chooser) drawList() {
	var why text.Key
	switch {
	case c.name.Text != "" && !IsPath(c.name.Text):
		why = "chooser.no-match"
	case c.forFolder:
		why = "chooser.no-folders"
	}
	c.empty.Set(text.Get(cmp.Or(why, "chooser.empty")))
	controls.SetVisible(c.empty, len(c.listed) == 0)
	c.list.ScrollToTop()
	c.drawSelection()
}

func (c *chooser) drawSelection() {
	c.list.Refresh()
	if c.notice.Visible() {
		c.showMessage(controls.Message{})
	}
}

func (c *chooser) showMessage(message controls.Message) {
	c.notice.SetMessage(message)
	c.dialog.Fit()
}

// nameField leaves the up and down keys to the list.
type nameField struct {
	controls.Field
	step func(by int)
}

func newNameField(edited func(), step func(by int)) *nameField {
	f := &nameField{step: step}
	f.Extend(f, text.Get("chooser.name"), edited)
	return f
}

// Fill leaves the caret at the end of the name.
func (f *nameField) Fill(name string) {
	f.Field.Fill(name)
	f.Field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

// TypedRune implements fyne.Focusable. It drops a leading space: Space on a button moves the focus here.
func (f *nameField) TypedRune(r rune) {
	if r != ' ' || f.Text != "" {
		f.Field.TypedRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (f *nameField) TypedKey(event *fyne.KeyEvent) {
	const page = 10
	switch event.Name {
	case fyne.KeyUp:
		f.step(-1)
	case fyne.KeyDown:
		f.step(1)
	case fyne.KeyPageUp:
		f.step(-page)
	case fyne.KeyPageDown:
		f.step(page)
	case fyne.KeyEscape:
		controls.CloseDialog(controls.Canvas())
	default:
		f.Field.TypedKey(event)
	}
}
