package controls

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// undrawnApp is like the real one before a frame: it knows the canvas of no object.
type undrawnApp struct{ fyne.App }

func (a undrawnApp) Driver() fyne.Driver { return undrawnDriver{a.App.Driver()} }

type undrawnDriver struct{ fyne.Driver }

func (undrawnDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }

func TestEscapeReachesTheWindowBeforeAControlIsDrawn(t *testing.T) {
	app := test.NewTempApp(t)
	var got fyne.KeyName
	app.NewWindow("").Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { got = event.Name })
	fyne.SetCurrentApp(undrawnApp{app})
	for name, control := range map[string]fyne.Focusable{
		"field": NewField("", func() {}), "button": NewButton("", nil), "check": NewCheck("", nil), "choice": NewChoice("", "", nil),
	} {
		got = ""
		if control.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape}); got != fyne.KeyEscape {
			t.Errorf("a %s drops it", name)
		}
	}
}
