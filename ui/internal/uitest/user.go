package uitest

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// User operates a window. While a dialog is open, only that can be reached.
type User struct {
	t      testing.TB
	canvas fyne.Canvas
}

// At returns a user at a window.
func At(t testing.TB, window fyne.Window) User { return User{t, window.Canvas()} }

// InDialog reports whether a dialog is open.
func (u User) InDialog() bool { return u.canvas.Overlays().Top() != nil }

// Front returns the dialog on top, or else the window's content.
func (u User) Front() fyne.CanvasObject {
	if u.InDialog() {
		return u.canvas.Overlays().Top()
	}
	return u.canvas.Content()
}

type pressable interface {
	fyne.CanvasObject
	Press()
}

// Press presses the control that is labelled with a message.
func (u User) Press(key text.Key) {
	u.t.Helper()
	u.PressLabel(text.Get(key))
}

// PressLabel presses a button with the label, or else another control that shows it.
func (u User) PressLabel(label string) {
	u.t.Helper()
	if button := u.Button(label); button != nil {
		test.Tap(button)
		return
	}
	for _, control := range VisibleIn[pressable](u.Front()) {
		if slices.Contains(WordsIn(control), label) {
			control.Press()
			return
		}
	}
	u.t.Fatalf("nothing to press says %q among %q", label, WordsIn(u.Front()))
}

// Button returns the first button with a label, or nil.
func (u User) Button(label string) *controls.Button {
	for _, button := range VisibleIn[*controls.Button](u.Front()) {
		if button.Text == label {
			return button
		}
	}
	return nil
}

// Fields lists the text fields, from the top.
func (u User) Fields() []*controls.Field { return VisibleIn[*controls.Field](u.Front()) }

// Field returns the first field with a hint.
func (u User) Field(hint text.Key) *controls.Field {
	u.t.Helper()
	for _, field := range u.Fields() {
		if field.PlaceHolder == text.Get(hint) {
			return field
		}
	}
	u.t.Fatalf("no field says %q", text.Get(hint))
	return nil
}

// Fill replaces what a field holds.
func (u User) Fill(hint text.Key, typed string) {
	u.t.Helper()
	u.Field(hint).SetText(typed)
}

// Choose picks an option in the drop-down list that has it.
func (u User) Choose(option string) {
	u.t.Helper()
	for _, list := range VisibleIn[*controls.Select](u.Front()) {
		if slices.Contains(list.Options, option) {
			list.SetSelected(option)
			return
		}
	}
	u.t.Fatalf("no list offers %q", option)
}

// Key goes to the focused widget if there is one, as in a real window.
func (u User) Key(name fyne.KeyName) {
	if focused := u.canvas.Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: name})
	} else {
		u.canvas.OnTypedKey()(&fyne.KeyEvent{Name: name})
	}
}

// TypeLine types a line and presses Enter.
func (u User) TypeLine(line string) {
	for _, r := range line {
		if focused := u.canvas.Focused(); focused != nil {
			focused.TypedRune(r)
		} else {
			u.canvas.OnTypedRune()(r)
		}
	}
	u.Key(fyne.KeyReturn)
}

// Says reports whether some words are shown.
func (u User) Says(words string) bool {
	return strings.Contains(strings.Join(WordsIn(u.Front()), "\n"), words)
}

// WantWords fails the test unless all the words are shown.
func (u User) WantWords(all ...string) {
	u.t.Helper()
	for _, words := range all {
		if !u.Says(words) {
			u.t.Errorf("%q is not among %q", words, WordsIn(u.Front()))
		}
	}
}

// WantNoWords fails the test if the words are shown.
func (u User) WantNoWords(words string) {
	u.t.Helper()
	if u.Says(words) {
		u.t.Errorf("%q is among %q", words, WordsIn(u.Front()))
	}
}
