package library

import (
	"errors"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
)

// ErrRemoved reports a game that has been removed from the library.
var ErrRemoved = errors.New("the game is no longer in the library")

// Open returns a game for study, with its notes. The library does not hold the rooms'
// moves, so it reads a room with load.
func (l *Library) Open(ref GameRef, load RoomLoader) (*Study, error) {
	if ref.key.Room == "" {
		return l.openImported(ref.id())
	}
	game, err := load(ref.key.Room)
	if err != nil {
		return nil, err
	}
	return l.openRoom(game)
}

func (l *Library) openImported(game GameID) (*Study, error) {
	var body []byte
	var flags block.Flags
	var imported bool
	if err := l.file.Read(func(tx store.LibraryTx) (err error) {
		body, err = bodyOf(tx, game)
		if err == nil {
			flags, err = flagsOf(tx, game)
		}
		if id, _ := game.Split(); err == nil {
			imported, err = tx.IsImported(id)
		}
		return err
	}); err != nil {
		return nil, err
	}
	if len(body) == 0 {
		return nil, ErrRemoved
	}
	tree, err := record.DecodeTree(body)
	if err != nil {
		return nil, err
	}
	// A game that still lacks moves opens as it was left, to be entered further.
	end := tree.End(record.Root)
	entering := tree.Tags.Result() != record.Unfinished && (end == record.Root || tree.StopsAt(end))
	return &Study{
		library: l, tree: tree, played: wasPlayed(tree), entering: entering, imported: imported,
		damaged: flags&block.Damaged != 0, target: saveTarget{game: game, stored: body},
	}, nil
}

func (l *Library) openRoom(game store.Game) (*Study, error) {
	notes, err := l.roomNotes(game.ID)
	if err != nil {
		return nil, err
	}
	tree, err := roomTree(game, notes)
	if err != nil {
		return nil, err
	}
	return &Study{library: l, tree: tree, played: true, target: saveTarget{room: game.Summary(), stored: notes}}, nil
}

func (l *Library) roomNotes(game store.ID) ([]byte, error) {
	return read(l, func(tx store.LibraryTx) ([]byte, error) { return tx.RoomNotes(game) })
}

// roomTree joins a room's game with its stored notes, which may be nil.
func roomTree(game store.Game, notes []byte) (*record.Tree, error) {
	tree := record.TreeOf(game.Record)
	if notes != nil {
		if err := tree.UnmarshalBinary(notes); err != nil {
			return nil, err
		}
		tree.Follow(game.Record)
	}
	addRoomDetails(tree, &game)
	return tree, nil
}

// Record returns a game's main line. Like Open, it reads a room with load.
func (l *Library) Record(ref GameRef, load RoomLoader) (record.Record, error) {
	if ref.key.Room != "" {
		game, err := load(ref.key.Room)
		return game.Record, err
	}
	study, err := l.Open(ref, nil)
	if err != nil {
		return record.Record{}, err
	}
	return review.MainLine(study.Tree()), nil
}

func bodyOf(tx store.LibraryTx, game GameID) ([]byte, error) {
	id, slot := game.Split()
	bodies, err := block.Load(tx, id, block.BodiesPart, block.ReadBodies)
	if slot < 0 || slot >= len(bodies) {
		return nil, err
	}
	return bodies[slot], err
}

func flagsOf(tx store.LibraryTx, game GameID) (block.Flags, error) {
	id, slot := game.Split()
	headers, err := block.Load(tx, id, block.HeadersPart, block.ReadHeaders)
	return flagsAt(headers, slot), err
}

// flagsAt accepts nil headers, for a block that was removed.
func flagsAt(headers *block.Headers, slot int) block.Flags {
	if headers == nil || slot < 0 || slot >= len(headers.Games) {
		return block.Removed
	}
	return headers.Games[slot].Flags
}
