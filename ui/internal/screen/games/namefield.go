package games

import (
	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/store"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

// nameField names one side of the chosen game. It saves at every key, so that a kill loses none.
type nameField struct {
	*controls.Field
	pane   *roomPane
	side   board.Color
	game   store.ID
	edited bool
}

func newNameField(pane *roomPane, side board.Color, canvas fyne.Canvas) *nameField {
	f := &nameField{pane: pane, side: side}
	f.Field = controls.NewField(text.Get("games.name"), f.typed)
	f.OnFocusLost = f.save
	f.OnSubmitted = func(string) {
		f.save()
		canvas.Unfocus()
	}
	return f
}

// show leaves alone a name that is being typed, unless its game has gone from the list.
func (f *nameField) show(game *store.Summary) {
	if f.edited && f.game == game.ID {
		return
	}
	f.game, f.edited = game.ID, false
	computer := game.Players[f.side].IsComputer()
	controls.SetEnabled(f, !computer)
	if computer {
		f.Fill(text.Computer(game.Players[f.side]))
	} else {
		f.Fill(game.Names[f.side])
	}
}

// typed stores the name without reloading the list: half a name could drop the game from
// a search, and the field would then show another game. The later save reloads, and reports any failure.
func (f *nameField) typed() {
	parent := f.pane.parent
	f.edited, parent.renaming = true, true
	_ = parent.Room.Rename(f.game, f.side, f.Text)
	parent.renaming = false
}

func (f *nameField) save() {
	if f.edited {
		f.edited = false
		f.pane.check(f.pane.parent.Room.Rename(f.game, f.side, f.Text))
	}
}
