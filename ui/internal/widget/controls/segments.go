package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

// Segments is a few short options side by side, one of them chosen.
type Segments struct {
	Surface
	options []*segment
}

type segment struct{ Pressable }

// NewSegments returns options that report a press by index. None is chosen yet.
func NewSegments(names []string, picked func(index int)) *Segments {
	s := &Segments{}
	row := Spread()
	for i, name := range names {
		option := &segment{}
		option.Extend(option, Inset(4, 4, NewText(name, Body.Aligned(fyne.TextAlignCenter))), func() { picked(i) })
		s.options = append(s.options, option)
		row.Add(option)
	}
	s.extend(s, fynetheme.ColorNameInputBackground, row)
	return s
}

// Choose marks an option, by a frame as well as by colour, without reporting it.
func (s *Segments) Choose(index int) {
	for i, option := range s.options {
		option.SetSelected(i == index)
		option.SetFramed(i == index)
	}
}

// TypedKey implements fyne.Focusable. Enter on the chosen option confirms the form.
func (s *segment) TypedKey(event *fyne.KeyEvent) {
	if s.selected && event.Name != fyne.KeySpace {
		passKey(s, event)
		return
	}
	s.Pressable.TypedKey(event)
}
