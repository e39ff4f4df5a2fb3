package library

import (
	"cmp"
	"context"
	"io"
	"slices"
	"time"

	"rookery/core/library/internal/block"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

// exporter writes games. One that cannot be read costs no other: the first such
// error is kept for the end. A failed write ends the export.
type exporter struct {
	library *Library
	to      io.Writer
	text    []byte
	skipped error

	// bodies and reviewed are those of the shelf last read.
	shelf    store.ShelfID
	bodies   [][]byte
	reviewed map[GameID]bool
}

// usable returns a review that was looked up. One that cannot be read does not cost its game.
func (e *exporter) usable(found *review.Review, err error) *review.Review {
	e.skipped = cmp.Or(e.skipped, err)
	return found
}

// write takes nil for a game with no review.
func (e *exporter) write(tree *record.Tree, found *review.Review) error {
	if found != nil {
		tree = found.Annotate(tree, e.library.Describe)
	}
	e.text = pgn.AppendTree(e.text[:0], tree)
	_, err := e.to.Write(e.text)
	return err
}

// room writes a game with its notes, or without if they cannot be read.
func (e *exporter) room(game store.Game) error {
	var notes, found []byte
	unread := e.library.file.Read(func(from store.Shelves) (err error) {
		notes, err = from.RoomNotes(game.ID)
		if err == nil {
			found, err = from.Review(SubjectOf(game).key)
		}
		return err
	})
	tree, err := roomTree(game, notes)
	e.skipped = cmp.Or(e.skipped, unread, err)
	if err != nil {
		return Export(e.to, game)
	}
	return e.write(tree, e.usable(readReview(found)))
}

func (e *exporter) stored(id store.ShelfID, slot int) error {
	if id != e.shelf {
		e.shelf, e.bodies, e.reviewed = id, nil, nil
		e.skipped = cmp.Or(e.skipped, e.library.file.Read(func(from store.Shelves) (err error) {
			e.bodies, err = block.Load(from, id, block.BodiesPart, block.ReadBodies)
			if err == nil {
				e.reviewed, err = reviewedOn(from, id)
			}
			return err
		}))
	}
	if slot >= len(e.bodies) || len(e.bodies[slot]) == 0 {
		return nil
	}
	var tree record.Tree
	err := tree.UnmarshalBinary(e.bodies[slot])
	e.skipped = cmp.Or(e.skipped, err)
	if err == nil {
		var found *review.Review
		if game := gameID(id, slot); e.reviewed[game] {
			found = e.usable(e.library.Review(game.subject()))
		}
		return e.write(&tree, found)
	}
	return nil
}

// ExportRoom writes a room's game as PGN, with its notes and its review.
func (l *Library) ExportRoom(to io.Writer, game store.Game) error {
	e := exporter{library: l, to: to}
	return cmp.Or(e.room(game), e.skipped)
}

// ExportListing writes some games as PGN: the rooms, then the rest in the order
// stored. Progress, which may be nil, is told how many are done.
func (l *Library) ExportListing(ctx context.Context, to io.Writer, games Listing, load RoomLoader, progress func(done int)) error {
	e, places := exporter{library: l, to: to}, slices.Clone(games.places)
	slices.SortFunc(places, func(a, b place) int {
		return cmp.Or(cmp.Compare(games.shelves[a.shelf].ID, games.shelves[b.shelf].ID), cmp.Compare(a.slot, b.slot))
	})
	for done, at := range places {
		var err error
		if on := games.shelves[at.shelf]; on.rooms == nil {
			err = e.stored(on.ID, int(at.slot))
		} else if game, unread := load(on.rooms[at.slot]); unread == nil {
			err = e.room(game)
		} else {
			e.skipped = cmp.Or(e.skipped, unread)
		}
		err = cmp.Or(err, ctx.Err())
		if err != nil {
			return err
		}
		if progress != nil {
			progress(done + 1)
		}
	}
	return e.skipped
}

// ExportAll writes the rooms and the library in the order stored. An unsaved
// game takes the place of its stored form, or else comes last.
func (l *Library) ExportAll(ctx context.Context, to io.Writer, rooms *store.Store, unsaved ...store.Game) error {
	e := exporter{library: l, to: to}
	shelves, unread := l.shelves(false)
	sources, _ := l.Sources() // It fails as shelves does.
	e.skipped = unread
	added := map[store.ImportID]time.Time{}
	for _, source := range sources {
		added[source.ID] = source.Added
	}
	storedBefore := func(moment time.Time) error {
		for ; len(shelves) > 0 && shelves[0].rooms == nil && added[shelves[0].Import].Before(moment); shelves = shelves[1:] {
			for slot := range shelves[0].cards.Games {
				if err := cmp.Or(ctx.Err(), e.stored(shelves[0].ID, slot)); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	}
	for game, unread := range eachRoom(rooms, unsaved) {
		e.skipped = cmp.Or(e.skipped, unread)
		if unread != nil {
			continue
		}
		if err := storedBefore(game.Created); err != nil {
			return err
		}
		if err := e.room(game); err != nil {
			return err
		}
	}
	return cmp.Or(storedBefore(time.Now().AddDate(1000, 0, 0)), e.skipped)
}
