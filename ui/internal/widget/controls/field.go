package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
)

// Field is a text field that reports only the player's edits, not the program's,
// and passes Escape to the window.
type Field struct {
	widget.Entry
	// OnFocusLost, if set, is called when the field loses the focus.
	OnFocusLost func()
	filling     bool
}

// NewField returns a field that calls edited after each change that the player makes.
func NewField(hint string, edited func()) *Field {
	f := &Field{}
	f.Extend(f, hint, edited)
	return f
}

// Extend sets up a Field that is embedded in another widget.
func (f *Field) Extend(outer fyne.Widget, hint string, edited func()) {
	f.PlaceHolder = hint
	f.OnChanged = func(string) {
		if !f.filling {
			edited()
		}
	}
	f.ExtendBaseWidget(outer)
}

// Fill sets the text without reporting an edit.
func (f *Field) Fill(words string) {
	if f.Text != words {
		f.filling = true
		f.SetText(words)
		f.filling = false
	}
}

// CreateRenderer implements fyne.Widget.
func (f *Field) CreateRenderer() fyne.WidgetRenderer { return brightFocus{f.Entry.CreateRenderer()} }

// AcceptsTab implements fyne.Tabbable: Tab always moves on.
func (*Field) AcceptsTab() bool { return false }

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	if f.OnFocusLost != nil {
		f.OnFocusLost()
	}
}

// TypedKey implements fyne.Focusable. Enter submits even a field that wraps.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	switch key := event.Name; {
	case key == fyne.KeyEscape:
		passKey(event)
	case (key == fyne.KeyReturn || key == fyne.KeyEnter) && f.MultiLine && f.OnSubmitted != nil:
		f.OnSubmitted(f.Text)
	default:
		f.Entry.TypedKey(event)
	}
}

// brightFocus gives an entry the outline that other controls have when focused.
// Fyne uses the primary colour, which in the dark theme is dimmer than an unfocused border.
type brightFocus struct{ fyne.WidgetRenderer }

func (r brightFocus) Refresh() {
	r.WidgetRenderer.Refresh()
	for _, object := range r.Objects() {
		if border, ok := object.(*canvas.Rectangle); ok && border.StrokeColor == theme.Color(fynetheme.ColorNamePrimary) {
			border.StrokeColor = theme.Color(theme.AccentText)
			border.Refresh()
		}
	}
}
