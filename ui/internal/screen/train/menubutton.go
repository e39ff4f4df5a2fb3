package train

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// menuButton returns a button that drops a menu down.
func (s *Screen) menuButton(label text.Key, items func() []*fyne.MenuItem) *controls.Button {
	button := controls.NewButton(text.Get(label), nil)
	button.Icon, button.IconPlacement = fynetheme.MenuDropDownIcon(), widget.ButtonIconTrailingText
	button.OnTapped = func() {
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), s.Window.Canvas(), fyne.NewPos(0, button.Size().Height), button)
	}
	return button
}
