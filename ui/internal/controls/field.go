package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Field is a text field that tells the player's edits from the program's, and
// hands Escape to the window.
type Field struct {
	widget.Entry
	filling bool
}

// NewField returns a field that calls edited after each change that the player makes.
func NewField(hint string, edited func()) *Field {
	f := &Field{}
	f.PlaceHolder = hint
	f.OnChanged = func(string) {
		if !f.filling {
			edited()
		}
	}
	f.ExtendBaseWidget(f)
	return f
}

// Fill sets the text without reporting an edit.
func (f *Field) Fill(words string) {
	if f.Text != words {
		f.filling = true
		f.SetText(words)
		f.filling = false
	}
}

// AcceptsTab implements fyne.Tabbable: Tab always moves on.
func (*Field) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		passKey(f, event)
		return
	}
	f.Entry.TypedKey(event)
}
