package main

import (
	"errors"
	"testing"

	"rookery/core/store"
)

func TestTheLastSeededRoomIsInProgress(t *testing.T) {
	folder := t.TempDir()
	if err := seedRooms(folder, 20); err != nil {
		t.Fatal(err)
	}
	games := store.New(folder)
	game, _, err := games.InProgress()
	err = errors.Join(err, games.Close())
	if err != nil || game.Room != 20 || game.Record.Len() != seededPlies {
		t.Errorf("room %v is in progress after %d plies: %v", game.Room, game.Record.Len(), err)
	}
}
