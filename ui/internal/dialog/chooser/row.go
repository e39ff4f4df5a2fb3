package chooser

import (
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

var (
	folderIcon = fynetheme.NewColoredResource(fynetheme.FolderIcon(), theme.AccentText)
	fileIcon   = fynetheme.NewColoredResource(fynetheme.FileIcon(), theme.Muted)
)

// row shows one entry, and for a file when it last changed.
type row struct {
	controls.Pressable
	line          *fyne.Container
	icon          *widget.Icon
	name, changed *controls.Text
	path          string
}

func newRow() *row {
	r := &row{icon: widget.NewIcon(fileIcon), name: controls.NewLine("", controls.Body), changed: controls.NewText("", controls.Caption)}
	r.line = controls.Row(theme.Gap, r.name, r.icon, r.name, r.changed)
	r.Extend(r, controls.Inset(10, 3, r.line), nil)
	r.SkipTab = true
	return r
}

func (r *row) show(folder string, e entry) {
	path := filepath.Join(folder, e.name)
	if path == r.path {
		return
	}
	icon, changed := folderIcon, ""
	if !e.isFolder {
		icon = fileIcon
	}
	if !e.changed.IsZero() {
		changed = e.changed.Format(time.DateOnly)
	}
	r.path = path
	r.icon.SetResource(icon)
	r.name.Set(text.OneLine(e.name))
	r.changed.Set(changed)
	controls.Arrange(r.line)
}
