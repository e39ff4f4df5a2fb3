package ui

import (
	"context"
	"io"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/export"
)

func (w *window) exporter() export.Exporter {
	return export.Exporter{Window: w.frame, Tasks: w.tasks, Settings: w.settings, Tell: w.banners.tell}
}

func (w *window) exportGame(game store.Game) {
	w.exporter().Ask(export.NameFor(game.Room), export.Small(func(to io.Writer) error { return w.library.ExportRoom(to, game) }))
}

// exportGameInView exports the study if that is on show, and otherwise the open room.
func (w *window) exportGameInView() {
	if !w.studying() {
		w.saveNames()
		w.exportGame(w.room.Game())
		return
	}
	pgn := w.study.PGN()
	w.exporter().Ask("rookery-study.pgn", export.Small(func(to io.Writer) error {
		_, err := io.WriteString(to, pgn)
		return err
	}))
}

func (w *window) savePicture() { w.exporter().AskPicture(w.play.Still()) }

func (w *window) exportListing(games library.Listing) {
	reader := w.rooms.Reader()
	w.exporter().Ask(export.NameFor(0), func(ctx context.Context, to io.Writer, progress func(done, total int)) error {
		defer reader.Close()
		return w.library.ExportListing(ctx, to, games, reader.Load, func(done int) { progress(done, games.Len()) })
	})
}

func (w *window) exportAllGames() {
	w.saveNames()
	rooms, _ := w.room.Summaries() // They are only counted here. The export says what cannot be read.
	w.heedDamage()
	reader := w.rooms.Reader()
	w.exporter().Ask(export.NameFor(0), func(ctx context.Context, to io.Writer, progress func(done, total int)) error {
		defer reader.Close()
		counter := &gameCounter{Writer: to, total: len(rooms), progress: progress}
		sources, _ := w.library.Sources() // As above.
		for _, source := range sources {
			counter.total += source.Games
		}
		return w.library.ExportAll(ctx, counter, reader.Store, reader.Unsaved...)
	})
}

// gameCounter gives ExportAll a progress bar: that writes one game at a time.
type gameCounter struct {
	io.Writer
	done, total int
	progress    func(done, total int)
}

func (c *gameCounter) Write(game []byte) (int, error) {
	c.done++
	c.progress(min(c.done, c.total), c.total)
	return c.Writer.Write(game)
}

func (w *window) exportUnsavedGames() {
	w.saveNames()
	unsaved := w.room.Unsaved()
	w.exporter().Ask(export.NameFor(0), export.Small(func(to io.Writer) error { return library.Export(to, unsaved...) }))
}
