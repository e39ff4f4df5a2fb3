package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/theme"
)

// NewLink returns a slim button of bold words, for where a Button takes too much room.
func NewLink(label string, pressed func()) *Pressable {
	style := Style{Size: fynetheme.SizeNameCaptionText, Color: theme.AccentText, Bold: true, Align: fyne.TextAlignCenter}
	return NewPressable(Inset(6, 4, NewText(label, style)), pressed)
}
