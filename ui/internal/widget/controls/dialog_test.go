package controls

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestAClosedDialogsFieldLosesTheKeyboard(t *testing.T) {
	window := test.NewTempApp(t).NewWindow("")
	field, left := NewField("", func() {}), false
	field.OnFocusLost = func() { left = true }
	dialog := NewDialog(window, "Title", 200, field)
	dialog.Show(field)
	dialog.Close()
	if !left {
		t.Error("its caret goes on blinking")
	}
}
