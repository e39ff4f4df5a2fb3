package ui

import (
	"slices"

	"rookery/core/library"
	"rookery/core/recovery"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app/opponent"
	"rookery/ui/internal/app/reviewqueue"
	"rookery/ui/internal/app/rooms"
	"rookery/ui/internal/dialog/importer"
	"rookery/ui/internal/text"
)

// backend is what the screens share, and what outlasts them when the language changes. It knows no widget.
type backend struct {
	workers
	dataFolder string
	store      *store.Store
	room       *room.Room
	settings   *settings.File
	library    *library.Library
	recovery   *recovery.Files
	seat       *opponent.Seat
	workshop   *opponent.Workshop
	rooms      *rooms.Shelf
	imports    *importer.Queue
	coach      *reviewqueue.Coach
	// cancelRestore is set while a backup is being restored.
	cancelRestore func()
}

func newBackend(dataFolder string, saved *store.Store, open *room.Room, chosen *settings.File, work workers) *backend {
	games := library.New(dataFolder)
	games.Describe = text.MoveVerdict
	unsaved := recovery.New(dataFolder, work.spareFolders)
	open.OnUnsaved(unsaved.KeepGames)
	return &backend{
		workers: work, dataFolder: dataFolder, store: saved, room: open, settings: chosen, library: games, recovery: unsaved,
		seat:     opponent.New(open, chosen, work.minds, work.post),
		workshop: opponent.NewWorkshop(chosen, work.post),
		rooms:    &rooms.Shelf{Room: open, Library: games, Tasks: work.tasks, DataFolder: dataFolder},
		imports:  &importer.Queue{Library: games, Tasks: work.tasks},
		coach:    reviewqueue.New(reviewqueue.Config{Library: games, Settings: chosen, Post: work.post, Glance: work.glance}),
	}
}

// stopWorkers returns when no worker or engine is running. The room and the store are left to whoever opened them.
func (b *backend) stopWorkers() {
	b.coach.Close() // A review keeps what it has found.
	b.tasks.Close() // An import keeps the whole games that it has read.
	b.library.Close()
	b.seat.Close()
	b.workshop.Close()
	b.speaker.Close()
}

// gameInProgress is empty if there is none.
func (b *backend) gameInProgress() store.ID {
	if !b.room.Running() {
		return ""
	}
	return b.room.Game().ID
}

// reviewable reports whether the open game has moves, and has ended.
func (b *backend) reviewable() bool { return !b.room.Running() && b.room.Record().Len() > 0 }

func (b *backend) reviewingMany() bool { return b.coach.Backlog().Total > 0 }

// queueReviews leaves out the game in progress.
func (b *backend) queueReviews(games []library.Card) {
	playing := b.gameInProgress()
	games = slices.DeleteFunc(slices.Clone(games), func(game library.Card) bool { return game.Room != nil && game.Room.ID == playing })
	b.coach.Enqueue(games, b.rooms.Loader())
}
