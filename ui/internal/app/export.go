package app

import (
	"context"
	"io"

	"rookery/core/library"
	"rookery/core/settings"
)

// Export writes PGN or another file in the background. It may say how many games are done.
type Export func(ctx context.Context, to io.Writer, progress func(done, total int)) error

// GameExport is an Export of games, whose content the player has yet to choose.
type GameExport func(settings.ExportContent) Export

// ExportListing returns the export of some games.
func (g *Games) ExportListing(games library.Listing) GameExport {
	g.session.Flush()
	reader := g.reader()
	return func(content settings.ExportContent) Export {
		return func(ctx context.Context, to io.Writer, progress func(done, total int)) error {
			defer reader.close()
			return g.session.Library.Exporter(content).Listing(ctx, to, games, reader.load, func(done int) { progress(done, games.Len()) })
		}
	}
}

// ExportAll returns the export of every game, in the order stored.
func (g *Games) ExportAll() GameExport {
	g.session.Flush()
	// The games are only counted here. The export says what cannot be read.
	rooms, _ := g.session.Room.Summaries()
	g.session.CheckStorage()
	reader := g.reader()
	return func(content settings.ExportContent) Export {
		return func(ctx context.Context, to io.Writer, progress func(done, total int)) error {
			defer reader.close()
			counter := &gameCounter{Writer: to, total: len(rooms), progress: progress}
			sources, _ := g.session.Library.Sources()
			for _, source := range sources {
				counter.total += source.Games
			}
			return g.session.Library.Exporter(content).All(ctx, counter, reader.store, reader.unsaved...)
		}
	}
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
