package library

import (
	"cmp"
	"context"
	"log"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

// GameVisitor is given one game of a listing. The summary is that of its finished
// review or else of the evaluations that came with it, and is nil if it has neither.
type GameVisitor func(row int, tree *record.Tree, summary *review.Summary)

// blocksPerRead bounds how long ReadGames keeps others from the file.
const blocksPerRead = 32

// ReadGames reads the games of a listing in full, in no particular order. It calls visit from
// several goroutines at once. A game that has gone, or cannot be decoded, is passed over.
func (l *Library) ReadGames(ctx context.Context, games Listing, load RoomLoader, visit GameVisitor) error {
	r := &gameReader{library: l, ctx: ctx, games: games, visit: visit}
	r.workers.SetLimit(blocksPerRead + runtime.GOMAXPROCS(0)) // One group is decoded while the next is read.
	var rooms []int
	byBlock := map[store.BlockID][]int{}
	for row, at := range games.rows {
		if blk := games.blocks[at.block]; blk.rooms != nil {
			rooms = append(rooms, row)
		} else {
			byBlock[blk.ID] = append(byBlock[blk.ID], row)
		}
	}
	err := cmp.Or(r.readBlocks(byBlock), r.readRooms(rooms, load))
	err = cmp.Or(r.workers.Wait(), err)
	r.cacheSummaries()
	return cmp.Or(ctx.Err(), err)
}

type gameReader struct {
	library *Library
	ctx     context.Context
	games   Listing
	visit   GameVisitor
	workers errgroup.Group

	mu sync.Mutex
	// made are the summaries that the cache lacked.
	made []store.ReviewSummary
}

// storedGames is what has been read of one block, but not yet decoded.
type storedGames struct {
	rows      []int
	summaries map[GameRef]store.ReviewSummary
	// Either annotated has every game that is wanted, or bodies has the whole block.
	annotated map[int]store.AnnotatedGame
	bodies    []byte
}

func (r *gameReader) readBlocks(byBlock map[store.BlockID][]int) error {
	for group := range slices.Chunk(slices.Sorted(maps.Keys(byBlock)), blocksPerRead) {
		if r.ctx.Err() != nil {
			return nil
		}
		stored := make([]storedGames, len(group))
		if err := r.library.file.Read(func(tx store.LibraryTx) (err error) {
			for i := 0; i < len(group) && err == nil; i++ {
				stored[i], err = r.readBlock(tx, group[i], byBlock[group[i]])
			}
			return err
		}); err != nil {
			return err
		}
		for _, games := range stored {
			r.workers.Go(func() error { return r.decode(games) })
		}
	}
	return nil
}

// readBlock prefers the annotated copies, since a player's games may be a few in each of many blocks.
func (r *gameReader) readBlock(tx store.LibraryTx, id store.BlockID, rows []int) (games storedGames, err error) {
	games.rows = rows
	first, last := id.GameRange()
	games.summaries, err = summariesBetween(tx, first, last)
	if err != nil {
		return games, err
	}
	unreviewed := func(row int) bool { return games.summaries[r.games.Ref(row)].Revision == 0 }
	if !slices.ContainsFunc(rows, unreviewed) {
		games.annotated, err = annotatedIn(tx, id)
	}
	if err == nil && len(games.annotated) < len(rows) {
		games.bodies, err = tx.Part(id, block.BodiesPart)
	}
	return games, err
}

func summariesBetween(tx store.LibraryTx, first, last GameID) (map[GameRef]store.ReviewSummary, error) {
	listed, err := tx.ReviewSummaries(first, last)
	summaries := make(map[GameRef]store.ReviewSummary, len(listed))
	for _, summary := range listed {
		summaries[GameRef{summary.ReviewKey}] = summary
	}
	return summaries, err
}

func (r *gameReader) decode(games storedGames) (err error) {
	var bodies [][]byte
	if games.bodies != nil {
		bodies, err = block.ReadBodies(games.bodies)
	}
	for i := 0; i < len(games.rows) && err == nil && r.ctx.Err() == nil; i++ {
		row := games.rows[i]
		slot := int(r.games.rows[row].slot)
		body := games.annotated[slot].Body
		if slot < len(bodies) {
			body = bodies[slot]
		}
		if tree, malformed := record.DecodeTree(body); malformed == nil {
			err = r.finish(row, tree, games.summaries[r.games.Ref(row)])
		}
	}
	return err
}

// readRooms stays on the caller's goroutine, to which load belongs.
func (r *gameReader) readRooms(rows []int, load RoomLoader) error {
	if len(rows) == 0 {
		return nil
	}
	summaries, err := read(r.library, func(tx store.LibraryTx) (map[GameRef]store.ReviewSummary, error) { return summariesBetween(tx, 0, 0) })
	details := r.library.rooms.Load().details
	for _, row := range rows {
		if r.ctx.Err() != nil {
			break
		}
		ref := r.games.Ref(row)
		if game, unreadable := load(ref.key.Room); unreadable == nil {
			r.workers.Go(func() error {
				tree := record.TreeOf(game.Record)
				details[game.ID].Apply(&tree.Tags)
				addRoomDetails(tree, &game)
				return r.finish(row, tree, summaries[ref])
			})
		}
	}
	return err
}

func (r *gameReader) finish(row int, tree *record.Tree, cached store.ReviewSummary) error {
	summary := review.DecodeSummary(cached.Data)
	if summary == nil && cached.Revision != 0 {
		data, err := read(r.library, func(tx store.LibraryTx) ([]byte, error) { return tx.Review(cached.ReviewKey) })
		if err != nil {
			return err
		}
		if found, _ := readReview(data); found != nil && found.Done() { // A damaged one counts as none.
			summary = found.Summary()
			cached.Data = summary.Encode()
			r.mu.Lock()
			r.made = append(r.made, cached)
			r.mu.Unlock()
		}
	}
	if summary == nil || !summary.Covers(tree) {
		summary = review.SuppliedSummary(tree)
	}
	r.visit(row, tree, summary)
	return nil
}

// cacheSummaries runs after a cancel too, so that the next reading gets further.
func (r *gameReader) cacheSummaries() {
	if len(r.made) == 0 {
		return
	}
	if err := r.library.file.Write(func(tx store.LibraryTx) (err error) {
		for i := 0; i < len(r.made) && err == nil; i++ {
			err = tx.SetReviewSummary(r.made[i])
		}
		return err
	}); err != nil {
		log.Printf("caching review summaries: %v", err) // They are only made again.
	}
}
