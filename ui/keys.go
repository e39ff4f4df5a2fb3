package ui

import (
	"fyne.io/fyne/v2"

	"rookery/ui/internal/widget/controls"
)

func (w *window) listenToKeys() {
	w.frame.Canvas().SetOnTypedKey(w.typedKey)
	w.frame.Canvas().SetOnTypedRune(w.typedRune)
	w.frame.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { w.paste() })
	w.frame.Canvas().AddShortcut(&fyne.ShortcutSelectAll{}, func(fyne.Shortcut) { w.selectAll() })
}

func (w *window) dialogOpen() bool { return w.frame.Canvas().Overlays().Top() != nil }

func (w *window) typedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape && controls.CloseDialog(w.frame.Canvas()) || w.dialogOpen() {
		return
	}
	w.current.TypedKey(event)
}

func (w *window) typedRune(r rune) {
	if !w.dialogOpen() {
		w.current.TypedRune(r)
	}
}

func (w *window) selectAll() {
	if w.current == w.games && !w.dialogOpen() {
		w.games.SelectAll()
	}
}
