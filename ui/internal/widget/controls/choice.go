package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
)

// Choice is one of several options, with a line that describes it.
type Choice struct {
	Pressable
	mark *widget.Icon
}

// NewChoice returns an option that is not chosen.
func NewChoice(title, description string, picked func()) *Choice {
	c := &Choice{mark: widget.NewIcon(fynetheme.NewColoredResource(fynetheme.RadioButtonIcon(), theme.Muted))}
	words := Column(0, nil, NewLine(title, Strong), NewLine(description, Caption))
	c.Extend(c, Inset(6, 5, Row(theme.Gap, words, c.mark, words)), picked)
	return c
}

// SetChosen marks the option, by shape as well as by colour.
func (c *Choice) SetChosen(chosen bool) {
	if chosen == c.selected {
		return
	}
	c.SetSelected(chosen)
	if chosen {
		c.mark.SetResource(fynetheme.NewColoredResource(fynetheme.RadioButtonCheckedIcon(), theme.AccentText))
	} else {
		c.mark.SetResource(fynetheme.NewColoredResource(fynetheme.RadioButtonIcon(), theme.Muted))
	}
}

// TypedKey implements fyne.Focusable. Enter on the chosen option confirms the form.
func (c *Choice) TypedKey(event *fyne.KeyEvent) {
	if c.selected && event.Name != fyne.KeySpace {
		passKey(c, event)
		return
	}
	c.Pressable.TypedKey(event)
}

// Labelled puts a name before a field, so that the fields of a form line up.
func Labelled(name string, field fyne.CanvasObject) *fyne.Container {
	const labelWidth = 62
	return Row(theme.Gap, field, Wide(labelWidth, NewLine(name, Quiet)), field)
}
