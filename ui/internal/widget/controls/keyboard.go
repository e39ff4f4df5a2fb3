package controls

import "fyne.io/fyne/v2"

// Canvas returns the canvas of the program's one window. Fyne's CanvasForObject knows an
// object only once it has been drawn, and a key can come before that.
func Canvas() fyne.Canvas {
	windows := fyne.CurrentApp().Driver().AllWindows()
	return windows[len(windows)-1].Canvas()
}

// passRune gives the window a character that the focused control has no use for.
func passRune(r rune) {
	if typed := Canvas().OnTypedRune(); typed != nil && r != ' ' {
		typed(r)
	}
}

func passKey(event *fyne.KeyEvent) {
	if typed := Canvas().OnTypedKey(); typed != nil {
		typed(event)
	}
}
