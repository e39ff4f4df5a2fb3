package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
)

// Tile is a flat button: an icon with a caption below it, since Fyne has no tooltips.
type Tile struct {
	Pressable
	picture fyne.Resource
	icon    *widget.Icon
	caption *Text
	alert   bool
}

// NewTile returns a tile. With an empty caption it is the icon alone.
func NewTile(picture fyne.Resource, caption string, pressed func()) *Tile {
	t := &Tile{picture: picture, icon: widget.NewIcon(nil), caption: NewText(caption, Caption)}
	t.caption.Hidden = caption == ""
	t.Extend(t, Inset(3, 5, container.NewCenter(Column(1, nil, Wide(26, t.icon), t.caption))), pressed)
	t.updateColors()
	return t
}

// Set changes the icon and the caption. An alert tile asks for a second click.
func (t *Tile) Set(picture fyne.Resource, caption string, alert bool) {
	if t.picture.Name() != picture.Name() || t.caption.String() != caption || t.alert != alert {
		t.picture, t.alert = picture, alert
		t.caption.Set(caption)
		t.updateColors()
		t.Refresh()
	}
}

// Enable implements fyne.Disableable.
func (t *Tile) Enable() {
	t.Pressable.Enable()
	t.updateColors()
}

// Disable implements fyne.Disableable.
func (t *Tile) Disable() {
	t.Pressable.Disable()
	t.updateColors()
}

func (t *Tile) updateColors() {
	style := Caption.Aligned(fyne.TextAlignCenter)
	switch {
	case t.disabled:
		style.Color = fynetheme.ColorNameDisabled
	case t.alert:
		style.Color, style.Bold = fynetheme.ColorNameError, true
	default:
		style.Color = theme.Muted
	}
	t.caption.SetStyle(style)
	t.icon.SetResource(fynetheme.NewColoredResource(t.picture, style.Color))
}
