package app

import (
	"slices"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
)

// InProgress returns the game that is being played, or an empty ID. No engine may help with that one.
func (s *Session) InProgress() store.ID {
	if !s.Room.Running() {
		return ""
	}
	return s.Room.Game().ID
}

// SharedInProgress is InProgress for a game with another computer. Nobody may play on from that one against an engine.
func (s *Session) SharedInProgress() store.ID {
	if !s.sharing() {
		return ""
	}
	return s.Room.Game().ID
}

// SharedGameReached returns the open room, if it is shared and undecided, and some moves pass through one of its
// latest positions. An engine that looks at those moves, on any board, is looking at that game.
func (s *Session) SharedGameReached(moves record.Record) (library.GameRef, bool) {
	const latest = 4
	game := s.Room.Game()
	if !game.Players.IsShared() || game.Record.Outcome().Decided() {
		return library.GameRef{}, false
	}
	var live []board.Placement
	for ply := max(1, game.Record.Len()-latest+1); ply <= game.Record.Len(); ply++ {
		live = append(live, game.Record.Position(ply).Placement())
	}
	for ply := range moves.Len() + 1 {
		if slices.Contains(live, moves.Position(ply).Placement()) {
			return library.RoomRef(game.ID), true
		}
	}
	return library.GameRef{}, false
}
