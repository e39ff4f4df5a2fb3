package library

import "rookery/core/store"

// GameID identifies an imported game or an analysis board. Later games have higher IDs, and none has 0.
type GameID = store.LibraryGameID

// GameRef identifies a game, whether it was played in a room or imported. It refers to a room's
// game by ID, not by room number, which can be reused. The zero GameRef is no game.
type GameRef struct{ key store.ReviewKey }

// RoomRef names a room's game.
func RoomRef(game store.ID) GameRef { return GameRef{store.ReviewKey{Room: game}} }

// IsRoom reports whether this is the given room's game. It never is for an empty ID.
func (r GameRef) IsRoom(game store.ID) bool { return game != "" && r.key.Room == game }

// Room returns the ID of a room's game, and false for any other game.
func (r GameRef) Room() (store.ID, bool) { return r.key.Room, r.key.Room != "" }

// IsZero reports whether it names no game.
func (r GameRef) IsZero() bool { return r == GameRef{} }

func (r GameRef) id() GameID { return r.key.Game }

func refOf(game GameID) GameRef { return GameRef{store.ReviewKey{Game: game}} }
