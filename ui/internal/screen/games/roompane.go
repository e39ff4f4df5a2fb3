package games

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/room"
	"rookery/core/store"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// roomPane shows a room's game, and what can be done with it.
type roomPane struct {
	paneBase
	id             store.ID
	names          [2]*nameField
	playOn, review *controls.Button
	playOnEarlier  *controls.Text
}

func newRoomPane(parent *Screen) *roomPane {
	p := &roomPane{playOnEarlier: controls.NewParagraph(text.Get("games.play-on-earlier"), controls.Caption)}
	names := controls.Column(theme.Gap, nil)
	for _, side := range []board.Color{board.White, board.Black} {
		p.names[side] = newNameField(p, side, parent.Window.Canvas())
		names.Add(controls.Labelled(text.Side(side), p.names[side].Field))
	}
	p.playOn = controls.NewButton(text.Get("action.play-from-here"), p.playOnFromLast)
	p.review = controls.NewButton(text.Get("review.start"), func() { p.study(true) })
	p.build(parent, names,
		newTiles(parent,
			[]fyne.CanvasObject{controls.NewTile(fynetheme.MediaReplayIcon(), text.Get("action.rematch"), func() { p.play(parent.Rematch) })},
			controls.NewTile(fynetheme.UploadIcon(), text.Get("action.export"), p.export),
			controls.NewTile(fynetheme.DeleteIcon(), text.Get("action.delete"), p.askToDelete)),
		p.playOn, p.playOnEarlier, container.NewGridWithRows(1,
			controls.NewButton(text.Get("action.study"), func() { p.study(false) }), p.review,
			controls.NewMainButton(text.Get("action.open"), p.open)))
	return p
}

func (p *roomPane) show(listed library.GameSummary) {
	summary := listed.Room
	game, err := p.parent.Room.Find(summary.ID)
	if err != nil || summary.ID != p.id {
		p.showError(err)
	}
	p.id = summary.ID
	p.setGame(listed)

	facts := []string{text.ListedRoom(summary.Room), text.Rules(summary.Rules)}
	if game.Control.Timed() {
		facts = append(facts, text.Control(game.Control))
	}
	p.caption.Set(text.Join(facts...))
	p.headline.Set(roomStatus(summary))
	p.board.SetView(boardview.ViewOf(game.Record, game.Record.Len()))
	for _, field := range p.names {
		field.show(summary)
	}
	controls.SetEnabled(p.review, game.Record.Len() > 0 && p.parent.InProgress() != summary.ID)
	playable := room.CanPlayOn(game.Record, game.Record.Len())
	controls.SetVisible(p.playOn, playable && p.parent.SharedInProgress() != summary.ID)
	controls.SetVisible(p.playOnEarlier, !playable && err == nil)
	controls.Arrange(p.column)
}

// check shows the result of the player's action, and reports whether it succeeded.
// A failure may mean that the list is out of date.
func (p *roomPane) check(err error) bool {
	if err != nil {
		p.parent.Sync()
	}
	p.showError(err)
	return err == nil
}

// withGame saves the names being typed, then runs an action on the game, and reports whether that succeeded.
func (p *roomPane) withGame(action func(store.Game) error) bool {
	id := p.id // Saving a name may change the selection.
	p.parent.saveNames()
	game, err := p.parent.Room.Find(id)
	return p.check(err) && p.check(action(game))
}

// play goes to Play if open has put a game in the room.
func (p *roomPane) play(open func(store.Game) error) {
	if p.withGame(open) {
		p.parent.Router.Go(screen.Play)
	}
}

func (p *roomPane) open() {
	p.play(func(game store.Game) error { return p.parent.OpenRoom(game.ID) })
}

func (p *roomPane) playOnFromLast() {
	p.withGame(func(game store.Game) error {
		return p.parent.Router.Try(screen.PlayOn{Game: game, Ply: game.Record.Len()})
	})
}

func (p *roomPane) study(review bool) {
	p.withGame(func(game store.Game) error { return p.openStudy(library.RoomRef(game.ID), review) })
}

func (p *roomPane) export() {
	p.withGame(func(game store.Game) error {
		p.parent.Export.AskRoom(p.parent.Library, game)
		return nil
	})
}

func (p *roomPane) askToDelete() {
	id, question := p.id, text.Format("games.delete", text.Args{"Room": p.game.Room.Room.String()})
	if p.game.Room.Room == 0 {
		question = text.Get("games.delete-unsaved")
	}
	controls.Confirm(p.parent.Window, question, text.Get("games.delete-warning"), text.Get("action.delete"), text.Get("action.cancel"),
		func() { p.check(p.parent.Room.Delete(id)) })
}
