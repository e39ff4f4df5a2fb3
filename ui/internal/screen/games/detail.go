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

// detail is the side panel for a room: its game, and what can be done with it.
type detail struct {
	parent  *Screen
	column  *fyne.Container
	summary store.Summary

	caption, headline *controls.Text
	board             *boardview.Board
	names             [2]*nameField
	notice            *controls.Notice
	playOn, review    *controls.Button
	playOnEarlier     *controls.Text
}

func newDetail(parent *Screen) *detail {
	d := &detail{
		parent: parent, board: boardview.New(boardview.Look{}), notice: controls.NewNotice(),
		caption: controls.NewLine("", controls.Caption), headline: controls.NewLine("", controls.Headline),
		playOnEarlier: controls.NewParagraph(text.Get("games.play-on-earlier"), controls.Caption),
	}
	names := controls.Column(theme.Gap, nil)
	for _, side := range []board.Color{board.White, board.Black} {
		d.names[side] = newNameField(d, side, parent.Window.Canvas())
		names.Add(controls.Labelled(text.Side(side), d.names[side].Field))
	}
	d.playOn = controls.NewButton(text.Get("action.play-from-here"), d.playOnFromLast)
	d.review = controls.NewButton(text.Get("review.start"), func() { d.study(true) })
	body := controls.SquareOver(theme.Gap, d.board, names)
	d.column = controls.Column(theme.Gap, body,
		controls.Column(2, nil, d.caption, d.headline), body, d.notice,
		container.NewGridWithRows(1,
			controls.NewTile(fynetheme.MediaReplayIcon(), text.Get("action.rematch"), d.rematch),
			controls.NewTile(fynetheme.UploadIcon(), text.Get("action.export"), d.export),
			controls.NewTile(fynetheme.DeleteIcon(), text.Get("action.delete"), d.askToDelete)),
		d.playOn, d.playOnEarlier, container.NewGridWithRows(1,
			controls.NewButton(text.Get("action.study"), func() { d.study(false) }), d.review,
			controls.NewMainButton(text.Get("action.open"), d.open)))
	return d
}

func (d *detail) show(summary *store.Summary) {
	game, err := d.parent.Room.Find(summary.ID)
	if err != nil || summary.ID != d.summary.ID {
		d.report(err)
	}
	d.summary = *summary

	facts := []string{text.ListedRoom(summary.Room), text.Rules(summary.Rules)}
	if game.Control.Timed() {
		facts = append(facts, text.Control(game.Control))
	}
	d.caption.Set(text.Join(facts...))
	d.headline.Set(standing(summary))
	d.board.SetLook(boardview.Look{Palette: d.parent.Settings.Current().Palette, MoveMarks: true})
	d.board.SetView(boardview.ViewOf(game.Record, game.Record.Len()))
	for _, field := range d.names {
		field.show(summary)
	}
	controls.SetEnabled(d.review, game.Record.Len() > 0 && d.parent.InProgress() != summary.ID)
	playable := room.CanPlayOn(game.Record, game.Record.Len())
	controls.SetVisible(d.playOn, playable)
	controls.SetVisible(d.playOnEarlier, !playable && err == nil)
	controls.Arrange(d.column)
}

// report shows an error, or puts the last one away.
func (d *detail) report(err error) {
	d.notice.Say(controls.Complaint(err))
	controls.Arrange(d.column)
}

// succeeded reports on something that the player has just asked for. A failure
// may mean that the list is out of date.
func (d *detail) succeeded(err error) bool {
	if err != nil {
		d.parent.Sync()
	}
	d.report(err)
	return err == nil
}

// chosen returns the game with its names as typed.
func (d *detail) chosen() (game store.Game, found bool) {
	id := d.summary.ID
	d.parent.saveNames()
	game, err := d.parent.Room.Find(id)
	return game, d.succeeded(err)
}

func (d *detail) enter(open func(store.Game) error) {
	if game, found := d.chosen(); found && d.succeeded(open(game)) {
		d.parent.Router.Go(screen.Play)
	}
}

func (d *detail) open() {
	d.enter(func(game store.Game) error { return d.parent.OpenRoom(game.ID) })
}

func (d *detail) rematch() { d.enter(d.parent.Room.Rematch) }

func (d *detail) playOnFromLast() {
	d.enter(func(game store.Game) error { return d.parent.Room.PlayOn(game, game.Record.Len()) })
}

func (d *detail) study(review bool) {
	if game, found := d.chosen(); found {
		d.succeeded(d.parent.study(library.RoomRef(game.ID), review))
	}
}

func (d *detail) export() {
	if game, found := d.chosen(); found {
		d.parent.Export.AskRoom(d.parent.Library, game)
	}
}

func (d *detail) askToDelete() {
	id, question := d.summary.ID, text.Format("games.delete", text.Args{"Room": d.summary.Room.String()})
	if d.summary.Room == 0 {
		question = text.Get("games.delete-unsaved")
	}
	controls.Confirm(d.parent.Window, question, text.Get("games.delete-warning"), text.Get("action.delete"), text.Get("action.cancel"),
		func() { d.succeeded(d.parent.Room.Delete(id)) })
}
