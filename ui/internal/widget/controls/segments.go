package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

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
		segment.SetSelected(i == index)
		segment.SetFramed(i == index)
	}
}
