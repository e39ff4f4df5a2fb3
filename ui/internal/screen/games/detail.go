package games

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/room"
	"rookery/core/store"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/boardview"
	"rookery/ui/internal/widget/controls"
)

// detail is the side panel for a room: its game, and what can be done with it.
type detail struct {
	screen  *Screen
	column  *fyne.Container
	summary store.Summary

	caption, headline *controls.Text
	board             *boardview.Board
	names             [2]*nameField
	notice            *controls.Notice
	playOn, review    *controls.Button
	playOnEarlier     *controls.Text
}

func newDetail(screen *Screen) *detail {
	d := &detail{
		screen: screen, board: boardview.New(boardview.Look{}), notice: controls.NewNotice(),
		caption: controls.NewLine("", controls.Caption), headline: controls.NewLine("", controls.Headline),
		playOnEarlier: controls.NewParagraph(text.Get("games.play-on-earlier"), controls.Caption),
	}
	names := controls.Column(theme.Gap, nil)
	for _, side := range []board.Color{board.White, board.Black} {
		d.names[side] = newNameField(d, side, screen.Window.Canvas())
		names.Add(controls.Labelled(text.Side(side), d.names[side].Field))
	}
	d.playOn = controls.NewButton(text.Get("action.play-from-here"), d.playOnFromLast)
	d.review = controls.NewButton(text.Get("review.start"), func() { d.study(screen.Review) })
	body := controls.SquareOver(theme.Gap, d.board, names)
	d.column = controls.Column(theme.Gap, body,
		controls.Column(2, nil, d.caption, d.headline), body, d.notice,
		container.NewGridWithRows(1,
			controls.NewTile(fynetheme.MediaReplayIcon(), text.Get("action.rematch"), d.rematch),
			controls.NewTile(fynetheme.UploadIcon(), text.Get("action.export"), d.export),
			controls.NewTile(fynetheme.DeleteIcon(), text.Get("action.delete"), d.askToDelete)),
		d.playOn, d.playOnEarlier, container.NewGridWithRows(1,
			controls.NewButton(text.Get("action.study"), func() { d.study(screen.Study) }), d.review,
			controls.NewMainButton(text.Get("action.open"), d.open)))
	return d
}

func (d *detail) show(summary *store.Summary) {
	game, err := d.screen.Room.Find(summary.ID)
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
	d.board.SetLook(boardview.Look{Palette: d.screen.Settings.Current().Palette, MoveMarks: true})
	d.board.SetView(boardview.ViewOf(game.Record, game.Record.Len()))
	for _, field := range d.names {
		field.show(summary)
	}
	inProgress := d.screen.Room.Running() && d.screen.Room.Game().ID == summary.ID
	controls.SetEnabled(d.review, game.Record.Len() > 0 && !inProgress)
	playable := room.CanPlayOn(game.Record, game.Record.Len())
	controls.SetVisible(d.playOn, playable)
	controls.SetVisible(d.playOnEarlier, !playable && err == nil)
	controls.Arrange(d.column)
}

// report shows an error, or puts the last one away.
func (d *detail) report(err error) {
	d.notice.Say(complaint(err))
	controls.Arrange(d.column)
}

// succeeded reports on something that the player has just asked for. A failure
// may mean that the list is out of date.
func (d *detail) succeeded(err error) bool {
	if err != nil {
		d.screen.Update()
	}
	d.report(err)
	d.screen.OnRead()
	return err == nil
}

// chosen returns the game with its names as typed.
func (d *detail) chosen() (game store.Game, found bool) {
	id := d.summary.ID
	d.screen.SaveNames()
	game, err := d.screen.Room.Find(id)
	return game, d.succeeded(err)
}

func (d *detail) enter(open func(store.Game) error) {
	if game, found := d.chosen(); found && d.succeeded(open(game)) {
		d.screen.Opened()
	}
}

func (d *detail) open() {
	d.enter(func(game store.Game) error { return d.screen.Room.Open(game.ID) })
}

func (d *detail) rematch() { d.enter(d.screen.Room.Rematch) }

func (d *detail) playOnFromLast() {
	d.enter(func(game store.Game) error { return d.screen.Room.PlayOn(game, game.Record.Len()) })
}

func (d *detail) study(show func(*library.Study)) {
	if game, found := d.chosen(); found {
		if study, err := d.screen.Library.OpenRoom(game); d.succeeded(err) {
			show(study)
		}
	}
}

func (d *detail) export() {
	if game, found := d.chosen(); found {
		d.screen.ExportRoom(game)
	}
}

func (d *detail) askToDelete() {
	id, question := d.summary.ID, text.Format("games.delete", text.Args{"Room": d.summary.Room.String()})
	if d.summary.Room == 0 {
		question = text.Get("games.delete-unsaved")
	}
	controls.Confirm(d.screen.Window, question, text.Get("games.delete-warning"), text.Get("action.delete"), text.Get("action.cancel"),
		func() { d.succeeded(d.screen.Room.Delete(id)) })
}
