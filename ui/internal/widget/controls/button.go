package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Button is Fyne's button, except that Enter presses it too, and that other keys
// go on to the window, so a move can be typed wherever the focus is.
type Button struct{ widget.Button }

// NewButton returns a button with a label.
func NewButton(label string, pressed func()) *Button {
	b := &Button{}
	b.Text, b.OnTapped = label, pressed
	b.ExtendBaseWidget(b)
	return b
}

// NewMainButton returns a button in the accent colour.
func NewMainButton(label string, pressed func()) *Button {
	b := NewButton(label, pressed)
	b.Importance = widget.HighImportance
	return b
}

// Set changes the label and whether the button stands out.
func (b *Button) Set(label string, prominent bool) {
	importance := widget.MediumImportance
	if prominent {
		importance = widget.HighImportance
	}
	if b.Text != label || b.Importance != importance {
		b.Text, b.Importance = label, importance
		b.Refresh()
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { passRune(r) }

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	if activates(event) {
		b.Tapped(nil)
		return
	}
	passKey(event)
}

func activates(event *fyne.KeyEvent) bool {
	return event.Name == fyne.KeySpace || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
}

// Check is Fyne's check box, except that Escape goes on to the window.
type Check struct{ widget.Check }

// NewCheck returns a box that is not ticked.
func NewCheck(label string, changed func(bool)) *Check {
	c := &Check{}
	c.Text, c.OnChanged = label, changed
	c.ExtendBaseWidget(c)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { passKey(event) }
