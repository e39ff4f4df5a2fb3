package room

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// Players returns who plays each side of the open game.
func (r *Room) Players() record.Players { return r.game.Players }

// OpponentToMove reports whether a running game waits for someone who is not at this board.
func (r *Room) OpponentToMove() bool {
	return r.Running() && !r.game.Players[r.Record().Current().Turn()].IsLocal()
}

// ComputerToMove reports whether a running game waits for the computer.
func (r *Room) ComputerToMove() bool {
	return r.Running() && r.game.Players[r.Record().Current().Turn()].IsComputer()
}

// PersonSide returns the side that a person acts for: the one that the computer does
// not play, or between friends the side to move.
func (r *Room) PersonSide() board.Color {
	if opponent, side := r.game.Players.Opponent(); !opponent.IsLocal() {
		return side.Other()
	}
	return r.Record().Current().Turn()
}

// SwitchToBuiltIn lets the built-in engine take the computer's side. It does
// nothing unless a game against the computer is running.
func (r *Room) SwitchToBuiltIn(rating record.Rating) error {
	if err := r.refresh(); err != nil || !r.Running() || !r.game.Players.HasComputer() {
		return err
	}
	game := r.game
	_, side := game.Players.Opponent()
	game.Players[side], game.Rated = record.AtRating(rating), false
	return r.commit(r.state, game, r.clock)
}

// Streak reports whether the open game completes a run of this many wins
// or losses against one level, with no coach, by returning that game's winner. It returns
// Nobody if not, or if the database cannot be read.
func (r *Room) Streak(length int) record.Winner {
	opponent, computerSide := r.game.Players.Opponent()
	winner := r.Record().Outcome().Winner
	if opponent.Kind != record.BuiltIn || winner == record.Nobody {
		return record.Nobody
	}
	latest, err := r.store.DecidedAgainstLevels(length)
	if err != nil || len(latest) < length || latest[0].Room != r.game.Room {
		return record.Nobody
	}
	computerWon := winner == record.WinFor(computerSide)
	for _, game := range latest {
		side, won := game.Outcome.Winner.Color()
		if !won || game.Players.IsCoached() || !slices.Contains(game.Players[:], opponent) || game.Players[side].IsComputer() != computerWon {
			return record.Nobody
		}
	}
	return winner
}

// beforeOwnMove returns the ply before the last move that a person made, and
// false if there has been none.
func (r *Room) beforeOwnMove() (record.Ply, bool) {
	game := r.Record()
	for ply := game.Len(); ply > 0; ply-- {
		if entry, _ := game.Entry(ply); r.game.Players[entry.Mover].IsLocal() {
			return ply - 1, true
		}
	}
	return 0, false
}
