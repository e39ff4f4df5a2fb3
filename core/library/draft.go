package library

import (
	"bytes"
	"context"
	"errors"

	"rookery/core/record"
	"rookery/core/store"
)

// Draft is a study whose edits could not be saved, in a form that can be kept outside the library.
type Draft struct {
	// Game or Room identifies the edited game. An analysis board that was never stored has neither.
	Game GameID
	Room store.ID
	// Stored is the game before the edits and Edited the game with them, as a record.Tree's binary form.
	Stored, Edited []byte
}

func draftOf(target saveTarget, tree *record.Tree) *Draft {
	return &Draft{Game: target.game, Room: target.room.ID, Stored: target.stored, Edited: tree.Encode()}
}

// SaveDraft stores the edits, unless the library has them already. If their game
// has changed or gone meanwhile, they go to a copy among the analysis boards.
func (l *Library) SaveDraft(draft Draft) error {
	tree, err := record.DecodeTree(draft.Edited)
	if err != nil {
		return err
	}
	saved, err := l.hasDraft(draft, tree.Renumbered().Encode())
	if saved || err != nil {
		return err
	}
	_, err = l.saveStudy(saveTarget{game: draft.Game, room: store.Summary{ID: draft.Room}, stored: draft.Stored}, tree)
	return err
}

// hasDraft reports whether an earlier SaveDraft has already stored these edits.
func (l *Library) hasDraft(draft Draft, edited []byte) (bool, error) {
	if draft.Room != "" {
		notes, err := l.roomNotes(draft.Room)
		if err != nil || sameTree(notes, edited) {
			return err == nil, err
		}
	}
	games, err := l.analysisBoards()
	if err != nil {
		return false, err
	}
	for _, game := range append(games, draft.Game) {
		study, err := l.openImported(game)
		switch {
		case errors.Is(err, ErrRemoved):
		case err != nil:
			return false, err
		case sameTree(study.target.stored, edited):
			return true, nil
		}
	}
	return false, nil
}

func sameTree(stored, renumbered []byte) bool {
	tree, err := record.DecodeTree(stored)
	return err == nil && bytes.Equal(tree.Renumbered().Encode(), renumbered)
}

func (l *Library) analysisBoards() ([]GameID, error) {
	sources, err := l.Sources()
	if err != nil {
		return nil, err
	}
	var games []GameID
	for _, source := range sources {
		if source.Name != "" {
			continue
		}
		listing, err := l.List(context.Background(), Query{Source: source.ID})
		if err != nil {
			return nil, err
		}
		for row := range listing.Len() {
			games = append(games, listing.Game(row).Ref.id())
		}
	}
	return games, nil
}
