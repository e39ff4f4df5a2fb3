package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
)

// Dialog is a titled box over the window. Escape closes it.
type Dialog struct {
	// OnClosed, if set, is called when the dialog closes, by Escape too.
	OnClosed func()

	popUp   *widget.PopUp
	column  *fyne.Container
	buttons *fyne.Container
}

// NewDialog returns a dialog of a given width, not yet shown.
func NewDialog(window fyne.Window, title string, width float32, content fyne.CanvasObject) *Dialog {
	d := &Dialog{buttons: container.NewHBox(layout.NewSpacer())}
	d.column = Column(theme.Margin, content, NewLine(title, Headline), content, d.buttons)
	d.column.Resize(fyne.NewSize(width, 0)) // Wrapped text needs a width before it knows its height.
	margins := layout.CustomPaddedLayout{TopPadding: theme.Margin, BottomPadding: theme.Margin, LeftPadding: theme.Margin, RightPadding: theme.Margin}
	d.popUp = widget.NewModalPopUp(container.New(dialogLayout{margins, d}, Wide(width, d.column)), window.Canvas())
	return d
}

// dialogLayout lets CloseDialog find the Dialog that a pop-up belongs to.
type dialogLayout struct {
	layout.CustomPaddedLayout
	dialog *Dialog
}

// AddButton adds a button to the right of the others.
func (d *Dialog) AddButton(label string, importance widget.Importance, pressed func()) *Button {
	button := NewButton(label, pressed)
	button.Importance = importance
	d.buttons.Add(Wide(88, button))
	return button
}

// AddLayer puts an object on top of the content and the buttons.
func (d *Dialog) AddLayer(layer fyne.CanvasObject) { d.popUp.Content.(*fyne.Container).Add(layer) }

// Show opens the dialog and focuses one of its controls.
func (d *Dialog) Show(focus fyne.Focusable) {
	d.popUp.Show()
	d.popUp.Canvas.Focus(focus)
}

// Shown reports whether the dialog is open.
func (d *Dialog) Shown() bool { return d.popUp.Visible() }

// Fit sizes the dialog to its content, after that has changed.
func (d *Dialog) Fit() {
	Arrange(d.column)
	d.popUp.Resize(d.popUp.MinSize())
}

// Close hides the dialog.
func (d *Dialog) Close() {
	// A hidden field that kept the focus would go on blinking and repainting the window.
	if canvas := d.popUp.Canvas; canvas.Overlays().Top() == d.popUp {
		canvas.Unfocus()
	}
	d.popUp.Hide()
	if d.OnClosed != nil {
		d.OnClosed()
	}
}

// CloseDialog closes the dialog on top of a window, and reports whether there was one.
func CloseDialog(canvas fyne.Canvas) bool {
	top := canvas.Overlays().Top()
	if d := dialogOf(top); d != nil {
		d.Close()
	} else if top != nil {
		top.Hide()
	}
	return top != nil
}

func dialogOf(overlay fyne.CanvasObject) *Dialog {
	if popUp, ok := overlay.(*widget.PopUp); ok {
		if content, ok := popUp.Content.(*fyne.Container); ok {
			frame, _ := content.Layout.(dialogLayout)
			return frame.dialog
		}
	}
	return nil
}

// Confirm asks before something is destroyed. The safe answer has the focus.
func Confirm(window fyne.Window, question, warning, yes, no string, confirmed func()) {
	const width = 360
	d := NewDialog(window, question, width, NewParagraph(warning, Body))
	cancel := d.AddButton(no, widget.MediumImportance, d.Close)
	d.AddButton(yes, widget.DangerImportance, func() {
		d.Close()
		confirmed()
	})
	d.Show(cancel)
}
