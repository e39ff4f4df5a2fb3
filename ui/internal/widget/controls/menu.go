package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// NewMenuButton returns a button that drops a menu down.
func NewMenuButton(label string, items func() []*fyne.MenuItem) *Button {
	button := NewButton(label, nil)
	button.Icon, button.IconPlacement = fynetheme.MenuDropDownIcon(), widget.ButtonIconTrailingText
	button.OnTapped = func() { ShowMenuUnder(button, fyne.NewMenu("", items()...)) }
	return button
}

// ShowMenuUnder drops a menu down from a control.
func ShowMenuUnder(control fyne.CanvasObject, menu *fyne.Menu) {
	widget.ShowPopUpMenuAtRelativePosition(menu, Canvas(), fyne.NewPos(0, control.Size().Height), control)
}
