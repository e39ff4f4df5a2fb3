package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// List is Fyne's list for rows that bring their own buttons. It selects nothing,
// and leaves the keyboard to the window.
type List struct{ widget.List }

// NewList takes the same functions as widget.NewList.
func NewList(length func() int, create func() fyne.CanvasObject, update func(widget.ListItemID, fyne.CanvasObject)) *List {
	l := &List{}
	l.Length, l.CreateItem, l.UpdateItem = length, create, update
	l.HideSeparators, l.OnSelected = true, l.Unselect
	l.ExtendBaseWidget(l)
	return l
}

// FocusGained implements fyne.Focusable: a click on a row hands the list the focus.
func (*List) FocusGained() {}

// TypedRune implements fyne.Focusable.
func (l *List) TypedRune(r rune) { passRune(r) }

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(event *fyne.KeyEvent) { passKey(event) }

// Disabled implements fyne.Disableable, which is how Fyne decides where Tab stops.
func (*List) Disabled() bool { return true }

// Enable implements fyne.Disableable.
func (*List) Enable() {}

// Disable implements fyne.Disableable.
func (*List) Disable() {}
