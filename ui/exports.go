package ui

import (
	"context"
	"io"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/dialog/export"
)

// exports asks where to save games, and knows how to read each set of them.
type exports struct {
	*backend
	dialog export.Exporter
}

func (e exports) study(title, pgn string) {
	e.dialog.Ask(export.NameOf(title), export.Small(func(to io.Writer) error {
		_, err := io.WriteString(to, pgn)
		return err
	}))
}

func (e exports) game(game store.Game) {
	e.dialog.Ask(export.NameFor(game.Room), export.Small(func(to io.Writer) error { return e.library.ExportRoom(to, game) }))
}

func (e exports) listing(games library.Listing) {
	reader := e.rooms.Reader()
	e.dialog.Ask(export.NameFor(0), func(ctx context.Context, to io.Writer, progress func(done, total int)) error {
		defer reader.Close()
		return e.library.ExportListing(ctx, to, games, reader.Load, func(done int) { progress(done, games.Len()) })
	})
}

// all needs the number of rooms for its progress bar.
func (e exports) all(rooms int) {
	reader := e.rooms.Reader()
	e.dialog.Ask(export.NameFor(0), func(ctx context.Context, to io.Writer, progress func(done, total int)) error {
		defer reader.Close()
		counter := &gameCounter{Writer: to, total: rooms, progress: progress}
		sources, _ := e.library.Sources() // They are only counted here. The export says what cannot be read.
		for _, source := range sources {
			counter.total += source.Games
		}
		return e.library.ExportAll(ctx, counter, reader.Store, reader.Unsaved...)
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

func (e exports) unsaved() {
	unsaved := e.room.Unsaved()
	e.dialog.Ask(export.NameFor(0), export.Small(func(to io.Writer) error { return library.Export(to, unsaved...) }))
}
