package library

import (
	"errors"

	"rookery/core/library/internal/block"
	"rookery/core/record"
	"rookery/core/store"
)

// ErrGone reports a game that has been removed from the library.
var ErrGone = errors.New("the game is no longer in the library")

// Open returns a stored game for study.
func (l *Library) Open(game GameID) (*Study, error) {
	var body []byte
	var flags block.Flags
	if err := l.file.Read(func(from store.Shelves) (err error) {
		body, err = bodyOf(from, game)
		if err == nil {
			flags, err = flagsOf(from, game)
		}
		return err
	}); err != nil {
		return nil, err
	}
	if len(body) == 0 {
		return nil, ErrGone
	}
	tree := new(record.Tree)
	if err := tree.UnmarshalBinary(body); err != nil {
		return nil, err
	}
	played := tree.Tags.Result() != record.Unfinished && tree.Next(record.Root) != record.Root
	return &Study{library: l, tree: tree, played: played, damaged: flags&block.Damaged != 0, place: studyPlace{game: game, stored: body}}, nil
}

// OpenRoom returns a room's game, with the notes that it has been given.
func (l *Library) OpenRoom(game store.Game) (*Study, error) {
	var notes []byte
	if err := l.file.Read(func(from store.Shelves) (err error) {
		notes, err = from.RoomNotes(game.ID)
		return err
	}); err != nil {
		return nil, err
	}
	tree, err := roomTree(game, notes)
	if err != nil {
		return nil, err
	}
	return &Study{library: l, tree: tree, played: true, place: studyPlace{room: game.Summary(), stored: notes}}, nil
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
	describe(tree, &game)
	return tree, nil
}
