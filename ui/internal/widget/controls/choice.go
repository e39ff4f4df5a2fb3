package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
)

// option is one of a group of Pressables, of which one is selected.
type option struct{ Pressable }

// TypedKey implements fyne.Focusable. Enter on the selected option confirms the form.
func (o *option) TypedKey(event *fyne.KeyEvent) {
	if o.selected && event.Name != fyne.KeySpace {
		passKey(o.ground, event)
		return
	}
	o.Pressable.TypedKey(event)
}

// Choice is one of several options, with a line that describes it.
type Choice struct {
	option
	mark *widget.Icon
}

// NewChoice returns an option that is not chosen.
func NewChoice(title, description string, picked func()) *Choice {
	c := &Choice{mark: widget.NewIcon(RadioIcon(false))}
	words := Column(0, nil, NewLine(title, Strong), NewLine(description, Caption))
	c.Extend(c, Inset(6, 5, Row(theme.Gap, words, c.mark, words)), picked)
	return c
}

// SetChosen marks the option, by shape as well as by colour.
func (c *Choice) SetChosen(chosen bool) {
	if chosen != c.selected {
		c.SetSelected(chosen)
		c.mark.SetResource(RadioIcon(chosen))
	}
}

// RadioIcon returns the icon of a radio button.
func RadioIcon(chosen bool) fyne.Resource {
	if chosen {
		return fynetheme.NewColoredResource(fynetheme.RadioButtonCheckedIcon(), theme.AccentText)
	}
	return fynetheme.NewColoredResource(fynetheme.RadioButtonIcon(), theme.Muted)
}

// Labelled puts a name before a field, so that the fields of a form line up.
func Labelled(name string, field fyne.CanvasObject) *fyne.Container {
	const labelWidth = 62
	return Row(theme.Gap, field, Wide(labelWidth, NewLine(name, Quiet)), field)
}
