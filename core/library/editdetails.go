package library

import (
	"context"
	"maps"
	"slices"
	"sync"

	"rookery/core/board"
	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

// AddGame stores a game that has details and no moves yet, among those made here.
func (l *Library) AddGame(details Details) (GameRef, error) {
	tree := record.NewTree(board.Start(board.Standard))
	details.Apply(&tree.Tags)
	entry := new(block.Builder).Entry(tree)
	entry.Flags |= block.Edited
	var game GameID
	err := l.file.WriteWithRetry(func(tx store.LibraryTx) (err error) {
		game, err = addAnalysis(tx, entry)
		return err
	})
	return refOf(game), err
}

// SharedDetails returns the details that are the same in all of some games.
func (l *Library) SharedDetails(ctx context.Context, games Listing, load RoomLoader) (shared Details, err error) {
	if games.Len() > MaxAtOnce {
		return nil, ErrTooMany
	}
	var mu sync.Mutex
	err = l.ReadGames(ctx, games, load, func(_ int, tree *record.Tree, _ *review.Summary) {
		details := DetailsOf(tree.Tags)
		mu.Lock()
		defer mu.Unlock()
		if shared == nil {
			shared = details
		}
		maps.DeleteFunc(shared, func(detail Detail, value string) bool { return details[detail] != value })
	})
	if err == nil && shared == nil {
		err = ErrRemoved
	}
	return shared, err
}

// DetailEdits says which details to give each of some games.
type DetailEdits map[GameRef]Details

// SetDetails changes all the games or none, and returns the edits that take that back.
// It leaves the names of a room's players to the room.
func (l *Library) SetDetails(edits DetailEdits, load RoomLoader) (undo DetailEdits, err error) {
	rooms := map[GameRef]store.Game{}
	for ref := range edits {
		if ref.key.Room == "" {
			continue
		}
		if rooms[ref], err = load(ref.key.Room); err != nil {
			return nil, err
		}
	}
	err = l.file.WriteWithRetry(func(tx store.LibraryTx) error {
		undo = DetailEdits{}
		changes := newChangeSet()
		for ref, details := range edits {
			if game, isRoom := rooms[ref]; isRoom {
				var err error
				if undo[ref], err = setRoomDetails(tx, game, details); err != nil {
					return err
				}
				continue
			}
			changes.replace(ref.id(), func(stored block.Entry) (edited block.Entry) {
				edited, undo[ref] = withDetails(stored, details)
				return edited
			})
		}
		return changes.store(tx)
	})
	return undo, err
}

// change applies the details, and returns the former values of those that it altered.
func (d Details) change(tags *record.Tags) (former Details) {
	before := DetailsOf(*tags)
	d.Apply(tags)
	return before.only(func(detail Detail) bool {
		value, given := d[detail]
		return given && value != before[detail]
	})
}

func withDetails(stored block.Entry, details Details) (edited block.Entry, former Details) {
	tree, err := record.DecodeTree(stored.Body)
	if err != nil {
		return stored, nil // The game has been removed.
	}
	if former = details.change(&tree.Tags); len(former) == 0 {
		return stored, nil
	}
	return asEditOf(stored, new(block.Builder).Entry(tree)), former
}

// asEditOf keeps a game's original digest, so that importing the same file again adds nothing. A
// partial game takes a new one, so that the file can still supply the complete game.
func asEditOf(stored, edited block.Entry) block.Entry {
	edited.Flags |= block.Edited
	if stored.Flags&block.Partial == 0 {
		edited.Digest, edited.Flags = stored.Digest, edited.Flags|stored.Flags&^block.Stopped
	}
	return edited
}

func setRoomDetails(tx store.LibraryTx, game store.Game, details Details) (former Details, err error) {
	notes, err := tx.RoomNotes(game.ID)
	if err != nil {
		return nil, err
	}
	tree, err := roomTree(game, notes)
	if err != nil {
		return nil, err
	}
	if former = details.only(isNoted).change(&tree.Tags); len(former) == 0 {
		return nil, nil
	}
	return former, tx.SetRoomNotes(game.ID, tree.Encode())
}

func isNoted(detail Detail) bool { return slices.Contains(notedDetails, detail) }
