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
		passKey(event)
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

// Segments is a few short options side by side, one of them chosen.
type Segments struct {
	Surface
	options []*option
}

// NewSegments returns options that report a press by index. None is chosen yet.
func NewSegments(names []string, picked func(index int)) *Segments {
	s := &Segments{}
	row := Spread()
	for i, name := range names {
		segment := &option{}
		segment.Extend(segment, Inset(4, 4, NewText(name, Body.Aligned(fyne.TextAlignCenter))), func() { picked(i) })
		s.options = append(s.options, segment)
		row.Add(segment)
	}
	s.extend(s, fynetheme.ColorNameInputBackground, row)
	return s
}

// Choose marks an option, by a frame as well as by colour, without reporting it.
func (s *Segments) Choose(index int) {
	for i, segment := range s.options {
		segment.SetCurrent(i == index)
	}
}
