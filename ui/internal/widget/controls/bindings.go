package controls

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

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
