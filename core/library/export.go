package library

import (
	"cmp"
	"context"
	"io"
	"iter"
	"slices"
	"time"

	"rookery/core/library/internal/block"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
)

// exporter writes games as PGN. It skips a game that cannot be read, and keeps
// the first such error for the end. A failed write ends the export.
type exporter struct {
	library *Library
	to      io.Writer
	text    []byte
	skipped error
	// content is empty for the command line's export, which has everything and the review's markers.
	content settings.ExportContent

	// block is the one last read, and bodies and reviewed are its games'.
	block    store.BlockID
	bodies   [][]byte
	reviewed map[GameID]bool
}

func (e *exporter) wantsReviews() bool { return e.content == "" || e.content == settings.WithReview }

// keepError records a failure to read a review, so that the game is still exported.
func (e *exporter) keepError(found *review.Review, err error) *review.Review {
	e.skipped = cmp.Or(e.skipped, err)
	return found
}

// write writes one game. The review may be nil.
func (e *exporter) write(tree *record.Tree, found *review.Review) error {
	if e.content != "" {
		tree = ForReaders(tree, found, e.content, e.library.DescribeMove)
	} else if found != nil {
		tree = found.Annotate(tree, e.library.DescribeMove)
	}
	e.text = pgn.AppendTree(e.text[:0], tree)
	_, err := e.to.Write(e.text)
	return err
}

// writeRoom writes a game with its notes, or without if they cannot be read.
func (e *exporter) writeRoom(game store.Game) error {
	var notes, found []byte
	readErr := e.library.file.Read(func(tx store.LibraryTx) (err error) {
		notes, err = tx.RoomNotes(game.ID)
		if err == nil && e.wantsReviews() {
			found, err = tx.Review(RoomRef(game.ID).key)
		}
		return err
	})
	tree, err := roomTree(game, notes)
	e.skipped = cmp.Or(e.skipped, readErr, err)
	if err != nil {
		return e.write(bareRoomTree(&game), nil)
	}
	return e.write(tree, e.keepError(readReview(found)))
}

func (e *exporter) writeStored(id store.BlockID, slot int) error {
	if id != e.block {
		e.block, e.bodies, e.reviewed = id, nil, nil
		e.skipped = cmp.Or(e.skipped, e.library.file.Read(func(tx store.LibraryTx) (err error) {
			e.bodies, err = block.Load(tx, id, block.BodiesPart, block.ReadBodies)
			if err == nil && e.wantsReviews() {
				e.reviewed, err = tx.ReviewedIn(id)
			}
			return err
		}))
	}
	if slot >= len(e.bodies) || len(e.bodies[slot]) == 0 {
		return nil
	}
	tree, err := record.DecodeTree(e.bodies[slot])
	if err != nil {
		e.skipped = cmp.Or(e.skipped, err)
		return nil
	}
	var found *review.Review
	if game := id.GameID(slot); e.reviewed[game] {
		found = e.keepError(e.library.Review(refOf(game)))
	}
	return e.write(tree, found)
}

// ExportRoom writes a room's game as PGN, with its notes, its review and the review's markers.
func (l *Library) ExportRoom(to io.Writer, game store.Game) error {
	return Exporter{library: l}.Room(to, game)
}

// ExportAll is ExportRoom for every game, in the order of Exporter.All.
func (l *Library) ExportAll(ctx context.Context, to io.Writer, rooms *store.Store, unsaved ...store.Game) error {
	return Exporter{library: l}.All(ctx, to, rooms, unsaved...)
}

// Exporter writes games as PGN, each as ForReaders gives it.
type Exporter struct {
	library *Library
	content settings.ExportContent
}

// Exporter returns one that writes so much of each game.
func (l *Library) Exporter(content settings.ExportContent) Exporter { return Exporter{l, content} }

func (x Exporter) start(to io.Writer) *exporter {
	return &exporter{library: x.library, content: x.content, to: to}
}

// Room writes a room's game.
func (x Exporter) Room(to io.Writer, game store.Game) error {
	e := x.start(to)
	return cmp.Or(e.writeRoom(game), e.skipped)
}

// Listing writes some games: the rooms, then the rest in the order
// stored. Progress, which may be nil, is told how many are done.
func (x Exporter) Listing(ctx context.Context, to io.Writer, games Listing, load RoomLoader, progress func(done int)) error {
	e, rows := x.start(to), slices.Clone(games.rows)
	slices.SortFunc(rows, func(a, b blockSlot) int {
		return cmp.Or(cmp.Compare(games.blocks[a.block].ID, games.blocks[b.block].ID), cmp.Compare(a.slot, b.slot))
	})
	for done, at := range rows {
		var err error
		if blk := games.blocks[at.block]; blk.rooms == nil {
			err = e.writeStored(blk.ID, int(at.slot))
		} else if game, readErr := load(blk.rooms[at.slot].ID); readErr == nil {
			err = e.writeRoom(game)
		} else {
			e.skipped = cmp.Or(e.skipped, readErr)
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

// All writes the rooms and the library in the order stored. An unsaved
// game takes the place of its stored form, or else comes last.
func (x Exporter) All(ctx context.Context, to io.Writer, rooms *store.Store, unsaved ...store.Game) error {
	e, l := x.start(to), x.library
	blocks, readErr := l.blocks(false)
	sources, _ := l.Sources() // Any error here was already returned by blocks.
	e.skipped = readErr
	added := map[store.ImportID]time.Time{}
	for _, source := range sources {
		added[source.ID] = source.Added
	}
	storedBefore := func(moment time.Time) error {
		for ; len(blocks) > 0 && blocks[0].rooms == nil && added[blocks[0].Import].Before(moment); blocks = blocks[1:] {
			for slot := range blocks[0].headers.Games {
				if err := cmp.Or(ctx.Err(), e.writeStored(blocks[0].ID, slot)); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	}
	for game, readErr := range eachRoom(rooms, unsaved) {
		e.skipped = cmp.Or(e.skipped, readErr)
		if readErr != nil {
			continue
		}
		if err := storedBefore(game.Created); err != nil {
			return err
		}
		if err := e.writeRoom(game); err != nil {
			return err
		}
	}
	return cmp.Or(storedBefore(time.Now().AddDate(1000, 0, 0)), e.skipped)
}

// Export writes rooms' games as PGN. It needs no library, and so has no notes.
func Export(w io.Writer, games ...store.Game) error {
	for i := range games {
		if err := pgn.WriteTree(w, bareRoomTree(&games[i])); err != nil {
			return err
		}
	}
	return nil
}

func bareRoomTree(game *store.Game) *record.Tree {
	tree := record.TreeOf(game.Record)
	addRoomDetails(tree, game)
	return tree
}

// eachRoom yields the games in the order stored, or why one cannot be read. An
// unsaved game takes the place of its stored form, or else comes last.
func eachRoom(from *store.Store, unsaved []store.Game) iter.Seq2[store.Game, error] {
	return func(yield func(store.Game, error) bool) {
		unsaved := slices.Clone(unsaved)
		rooms, err := from.Rooms()
		if err != nil && !yield(store.Game{}, err) {
			return
		}
		for _, room := range rooms {
			game, err := from.Load(room)
			// If the revisions differ, another process has played in the room, so export both versions.
			if at := slices.IndexFunc(unsaved, func(g store.Game) bool { return g.ID == game.ID && g.Revision == game.Revision }); at >= 0 {
				game = unsaved[at]
				unsaved = slices.Delete(unsaved, at, at+1)
			}
			if !yield(game, err) {
				return
			}
		}
		for _, game := range unsaved {
			if !yield(game, nil) {
				return
			}
		}
	}
}
