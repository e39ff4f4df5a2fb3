// Package rooms keeps the player's rooms among the library's games, for the list and the explorer.
package rooms

import (
	"log"
	"slices"

	"rookery/core/library"
	"rookery/core/room"
	"rookery/core/store"
	"rookery/ui/internal/app/task"
)

// Shelf belongs to the window's goroutine.
type Shelf struct {
	Room       *room.Room
	Library    *library.Library
	Tasks      *task.Runner
	DataFolder string
	// OnLoaded is called when rooms have become searchable by opening and position.
	OnLoaded func()

	listed         []store.Summary
	loading, stale bool
}

// Update shelves the rooms that have moves at once, and reads those moves in the background.
func (s *Shelf) Update() error {
	all, err := s.Room.Summaries()
	s.listed = slices.DeleteFunc(all, func(g store.Summary) bool { return g.Plies == 0 })
	s.shelve()
	return err
}

func (s *Shelf) shelve() {
	s.Library.ShelveRooms(s.listed, nil)
	s.stale = s.loading
	if s.loading {
		return
	}
	s.loading = true
	listed, reader := s.listed, s.Reader()
	ctx, cancel := s.Tasks.Context()
	s.Tasks.Go(func() func() {
		defer cancel()
		defer reader.Close()
		read := false
		s.Library.ShelveRooms(listed, func(game store.Summary) (store.Game, error) {
			read = true
			if ctx.Err() != nil {
				return store.Game{}, ctx.Err()
			}
			return reader.Load(game)
		})
		return func() { s.loaded(read) }
	})
}

// loaded starts again if the rooms changed meanwhile, since the old ones have just been shelved.
func (s *Shelf) loaded(read bool) {
	stale := s.stale
	s.loading = false
	if stale {
		s.shelve()
	}
	if read || stale {
		s.OnLoaded()
	}
}

// Reader reads rooms on another goroutine, since a store belongs to one.
type Reader struct {
	Store   *store.Store
	Unsaved []store.Game
}

// Reader returns a reader for one worker, which must close it.
func (s *Shelf) Reader() Reader { return Reader{store.New(s.DataFolder), s.Room.Unsaved()} }

// Loader reads rooms for work that has no known end. It keeps nothing open between two calls.
func (s *Shelf) Loader() library.RoomLoader {
	folder, unsaved := s.DataFolder, s.Room.Unsaved()
	return func(listed store.Summary) (store.Game, error) {
		reader := Reader{store.New(folder), unsaved}
		defer reader.Close()
		return reader.Load(listed)
	}
}

// Load is a library.RoomLoader.
func (r Reader) Load(listed store.Summary) (store.Game, error) {
	if at := slices.IndexFunc(r.Unsaved, func(g store.Game) bool { return g.ID == listed.ID }); at >= 0 {
		return r.Unsaved[at], nil
	}
	game, found, err := r.Store.Find(listed.ID)
	if err == nil && !found {
		err = &room.GoneError{}
	}
	return game, err
}

// Close lets go of the database.
func (r Reader) Close() {
	if err := r.Store.Close(); err != nil {
		log.Print(err) // It was only read.
	}
}
