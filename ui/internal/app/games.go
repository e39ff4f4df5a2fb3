package app

import (
	"context"
	"log"
	"slices"

	"rookery/core/library"
	"rookery/core/room"
	"rookery/core/store"
	"rookery/ui/internal/app/task"
)

// Games is every game as one collection: it keeps the rooms among the library's games,
// so that whatever reads through it sees them as they are now.
type Games struct {
	session *Session

	rooms []store.Summary
	err   error
	// Entered is the game whose scoresheet was begun last, if any.
	Entered library.GameRef

	// stale is true if the rooms may have changed since they were listed.
	stale bool
	// loading is true while their moves are being read, and outdated if they have been listed again meanwhile.
	loading, outdated bool
}

// Read starts work that reads the library. Subscribe to GamesChanged to know when to read again.
func (g *Games) Read(latest *task.Latest, work task.Work) {
	if g.stale {
		g.stale = false
		all, err := g.session.Room.Summaries()
		g.rooms, g.err = slices.DeleteFunc(all, func(game store.Summary) bool { return game.Plies == 0 }), err
		g.index()
		g.session.CheckStorage()
	}
	latest.Start(g.session.Tasks, work)
}

// RoomsError says why the last Read went without the stored rooms, or is nil.
func (g *Games) RoomsError() error { return g.err }

// Invalidate has the next Read list the rooms again, for what another copy of the program has played.
func (g *Games) Invalidate() { g.stale = true }

// Change alters the library in the background, since an import may be holding it.
func (g *Games) Change(work task.Work) {
	g.session.Tasks.Go(func(ctx context.Context) func() {
		then := work(ctx)
		return func() {
			if then != nil {
				then()
			}
			g.session.libraryChanged()
		}
	})
}

func (g *Games) roomsChanged() {
	g.Invalidate()
	g.session.GamesChanged.Publish()
}

// index lists the rooms at once, and reads their moves in the background, for openings and searches by position.
func (g *Games) index() {
	games := g.session.Library
	games.SetRooms(g.rooms, nil)
	g.outdated = g.loading
	if g.loading {
		return
	}
	g.loading = true
	rooms, reader := g.rooms, g.reader()
	g.session.Tasks.Go(func(ctx context.Context) func() {
		defer reader.close()
		read := games.SetRooms(rooms, func(id store.ID) (store.Game, error) {
			if ctx.Err() != nil {
				return store.Game{}, ctx.Err()
			}
			return reader.load(id)
		})
		return func() { g.indexed(read) }
	})
}

// indexed starts again if the rooms changed meanwhile, since the worker has just put the old list back.
func (g *Games) indexed(read bool) {
	outdated := g.outdated
	g.loading = false
	if outdated {
		g.index()
	}
	if read || outdated {
		g.session.libraryChanged()
	}
}

// roomReader reads rooms for one worker, since a store belongs to one goroutine.
type roomReader struct {
	store   *store.Store
	unsaved []store.Game
}

func (g *Games) reader() roomReader {
	return roomReader{store.New(g.session.Config.DataFolder), g.session.Room.Unsaved()}
}

// loader reads rooms for work that has no known end. It keeps nothing open between two calls.
func (g *Games) loader() library.RoomLoader {
	folder, unsaved := g.session.Config.DataFolder, g.session.Room.Unsaved()
	return func(id store.ID) (store.Game, error) {
		reader := roomReader{store.New(folder), unsaved}
		defer reader.close()
		return reader.load(id)
	}
}

// ReadFull is Read for work that also reads the rooms' moves. Load serves until the work returns.
func (g *Games) ReadFull(latest *task.Latest, work func(ctx context.Context, load library.RoomLoader) (then func())) {
	folder, unsaved := g.session.Config.DataFolder, g.session.Room.Unsaved()
	g.Read(latest, func(ctx context.Context) func() {
		reader := roomReader{store.New(folder), unsaved}
		defer reader.close()
		return work(ctx, reader.load)
	})
}

func (r roomReader) load(id store.ID) (store.Game, error) {
	if at := slices.IndexFunc(r.unsaved, func(g store.Game) bool { return g.ID == id }); at >= 0 {
		return r.unsaved[at], nil
	}
	game, found, err := r.store.Find(id)
	if err == nil && !found {
		err = &room.DeletedError{}
	}
	return game, err
}

func (r roomReader) close() {
	if err := r.store.Close(); err != nil {
		log.Print(err) // It was only read.
	}
}
