package boardpane

import (
	"fyne.io/fyne/v2"

	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// MoveEntry takes typed moves. It holds the focus only while one is being
// typed, because a blinking cursor would keep an idle window drawing.
type MoveEntry struct {
	controls.Field
	canvas fyne.Canvas
	config Config
}

func newMoveEntry(canvas fyne.Canvas, config Config) *MoveEntry {
	e := &MoveEntry{canvas: canvas, config: config}
	e.PlaceHolder, e.OnSubmitted = text.Get("moves.type"), config.OnTyped
	e.ExtendBaseWidget(e)
	return e
}

// Clear discards a half-typed move, so that it is not prefixed to the next.
func (e *MoveEntry) Clear() {
	e.Fill("")
	if e.canvas.Focused() == e {
		e.canvas.Unfocus()
	}
}

func (e *MoveEntry) begin(r rune) {
	e.Fill("")
	e.canvas.Focus(e)
	e.TypedRune(r)
}

// TypedRune implements fyne.Focusable.
func (e *MoveEntry) TypedRune(r rune) {
	if e.Text != "" || e.config.OnLetter == nil || !e.config.OnLetter(r) {
		e.Field.TypedRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (e *MoveEntry) TypedKey(event *fyne.KeyEvent) {
	// Delete is never passed on: one press too many would delete a line of a study.
	if e.Text == "" && event.Name != fyne.KeyDelete || event.Name == fyne.KeyEscape {
		e.config.OnKey(event)
		return
	}
	e.Entry.TypedKey(event)
}

// TypedShortcut implements fyne.Shortcutable.
func (e *MoveEntry) TypedShortcut(shortcut fyne.Shortcut) {
	paste, pasting := shortcut.(*fyne.ShortcutPaste)
	if !pasting || e.Text != "" || e.config.OnPaste == nil || !e.config.OnPaste(paste.Clipboard.Content()) {
		e.Field.TypedShortcut(shortcut)
	}
}
