package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

// Command is an action that is not always available. The zero Command is never possible.
type Command struct {
	Possible func() bool
	Do       func()
}

// Enabled reports whether the command is possible now.
func (c Command) Enabled() bool { return c.Possible != nil && c.Possible() }

// Run does the command if it is possible. Fyne fires the shortcut of a disabled
// menu item, so being greyed out is not enough.
func (c Command) Run() {
	if c.Enabled() {
		c.Do()
	}
}

// Always returns a command that is always possible.
func Always(do func()) Command { return Command{Possible: func() bool { return true }, Do: do} }

// Bindings makes controls that run commands, and greys each while its command is not possible.
type Bindings map[fyne.Disableable]Command

// Button returns a button for a command.
func (b Bindings) Button(label string, command Command) *Button {
	button := NewButton(label, command.Run)
	b[button] = command
	return button
}

// Tile returns a tile for a command.
func (b Bindings) Tile(icon fyne.Resource, caption string, command Command) *Tile {
	tile := NewTile(icon, caption, command.Run)
	b[tile] = command
	return tile
}

// Steps returns the four arrows that go through a game.
func (b Bindings) Steps(first, back, forward, last Command) *fyne.Container {
	return Row(0, nil,
		b.Tile(fynetheme.MediaSkipPreviousIcon(), "", first),
		b.Tile(fynetheme.NavigateBackIcon(), "", back),
		b.Tile(fynetheme.NavigateNextIcon(), "", forward),
		b.Tile(fynetheme.MediaSkipNextIcon(), "", last))
}

// Update enables the controls whose commands are possible, and no others.
func (b Bindings) Update() {
	for control, command := range b {
		SetEnabled(control, command.Possible())
	}
}
