package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Select is Fyne's drop-down list, except that it opens on the press, which a
// scroll container cannot swallow, and reports the choice by index.
type Select struct {
	widget.Select
	picked func(index int)
}

// NewSelect returns a list with its first option chosen.
func NewSelect(options []string, picked func(index int)) *Select {
	s := &Select{picked: picked}
	s.Options, s.Selected = options, options[0]
	s.OnChanged = func(string) { s.picked(s.SelectedIndex()) }
	s.ExtendBaseWidget(s)
	return s
}

// Choose shows an option as chosen, without reporting it.
func (s *Select) Choose(index int) {
	if index >= 0 && s.Selected != s.Options[index] {
		s.Selected = s.Options[index]
		s.Refresh()
	}
}

// UpdateOptions replaces the options, if they differ.
func (s *Select) UpdateOptions(options []string) {
	if !slices.Equal(s.Options, options) {
		s.SetOptions(options)
	}
}

// MouseDown implements desktop.Mouseable.
func (s *Select) MouseDown(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary {
		s.Select.Tapped(&event.PointEvent)
	}
}

// MouseUp implements desktop.Mouseable.
func (*Select) MouseUp(*desktop.MouseEvent) {}

// Tapped implements fyne.Tappable. The press has opened the list already.
func (*Select) Tapped(*fyne.PointEvent) {}

// TypedRune implements fyne.Focusable.
func (s *Select) TypedRune(r rune) { passRune(r) }

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape:
		passKey(event)
	default:
		s.Select.TypedKey(event)
	}
}
