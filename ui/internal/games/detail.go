package games

import (
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/ui/internal/boardview"
	"rookery/ui/internal/controls"
	"rookery/ui/internal/export"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
)

// detail is the side panel: the chosen game, and what can be done with it.
type detail struct {
	screen  *Screen
	content fyne.CanvasObject
	summary *store.Summary

	caption, headline *controls.Text
	board             *boardview.Board
	names             [2]*controls.Field
	notice            *controls.Notice
}

func newDetail(screen *Screen) *detail {
	d := &detail{
		screen: screen, board: boardview.New(boardview.Look{}), notice: controls.NewNotice(),
		caption: controls.NewLine("", controls.Caption), headline: controls.NewLine("", controls.Headline),
	}
	for side := range d.names {
		d.names[side] = controls.NewField(text.Get("games.name"), d.rename)
		d.names[side].OnSubmitted = func(string) { screen.window.Canvas().Unfocus() }
	}
	gap := layout.NewSpacer()
	d.content = controls.NewPanel(controls.Column(theme.Gap, gap,
		controls.Column(2, nil, d.caption, d.headline),
		controls.Square(d.board),
		controls.Labelled(text.Side(board.White), d.names[board.White]),
		controls.Labelled(text.Side(board.Black), d.names[board.Black]),
		gap, d.notice,
		container.NewGridWithRows(1,
			controls.NewTile(fynetheme.MediaReplayIcon(), text.Get("action.rematch"), d.rematch),
			controls.NewTile(fynetheme.UploadIcon(), text.Get("action.export"), d.export),
			controls.NewTile(fynetheme.DeleteIcon(), text.Get("action.delete"), d.askToDelete)),
		controls.NewMainButton(text.Get("action.open"), d.open)))
	return d
}

func (d *detail) show(summary *store.Summary) {
	d.summary = summary
	game, err := d.screen.room.Load(summary.Room)
	d.report(err)

	facts := []string{text.Room(summary.Room), text.Rules(summary.Rules)}
	if game.Control.Timed() {
		facts = append(facts, text.Control(game.Control))
	}
	d.caption.Set(text.Join(facts...))
	d.headline.Set(standing(summary))
	d.board.SetLook(boardview.Look{Palette: d.screen.settings.Current().Palette, MoveMarks: true})
	d.board.SetView(boardview.ViewOf(game.Record, game.Record.Len()))
	for side, field := range d.names {
		computer := summary.Opponent.Plays(board.Color(side))
		if controls.SetEnabled(field, !computer); computer {
			field.Fill(text.Computer(summary.Opponent))
		} else {
			field.Fill(summary.Players[side])
		}
	}
}

// report shows an error, or puts the last one away, and says whether all was well.
func (d *detail) report(err error) bool {
	var message controls.Message
	if err != nil {
		message = controls.Message{Words: text.Explain(err), Problem: true}
	}
	d.notice.Say(message)
	return err == nil
}

// succeeded is report for something that the player has just asked for.
func (d *detail) succeeded(err error) bool {
	ok := d.report(err)
	d.screen.OnRead()
	return ok
}

func (d *detail) rename() {
	var players record.Players
	for side, field := range d.names {
		if !field.Disabled() {
			players[side] = field.Text
		}
	}
	if d.succeeded(d.screen.room.Rename(d.summary.Room, players)) {
		d.summary.Players = players
		d.screen.list.RefreshItem(d.screen.chosen)
	}
}

func (d *detail) open() {
	if d.succeeded(d.screen.room.Resume(d.summary.Room)) {
		d.screen.opened()
	}
}

func (d *detail) rematch() {
	if game, err := d.screen.room.Load(d.summary.Room); d.succeeded(err) && d.succeeded(d.screen.room.Rematch(game)) {
		d.screen.opened()
	}
}

func (d *detail) export() {
	if game, err := d.screen.room.Load(d.summary.Room); d.succeeded(err) {
		export.Ask(d.screen.window, export.NameFor(game.Room), func(w io.Writer) error { return library.Export(w, game) })
	}
}

func (d *detail) askToDelete() {
	room := d.summary.Room
	controls.Confirm(d.screen.window, text.Format("games.delete", text.Args{"Room": room.String()}),
		text.Get("games.delete-warning"), text.Get("action.delete"), text.Get("action.cancel"), func() {
			if d.succeeded(d.screen.room.Delete(room)) {
				d.screen.read()
				d.screen.choose(d.screen.chosen)
			}
		})
}
