package room

import (
	"rookery/core/board"
	"rookery/core/record"
)

// Opponent returns who the open game is played against.
func (r *Room) Opponent() record.Opponent { return r.game.Opponent }

// ComputerToMove reports whether a running game waits for the computer.
func (r *Room) ComputerToMove() bool {
	return r.Running() && r.game.Opponent.Plays(r.Record().Current().Turn())
}

// Player returns the side that a person acts for: the one that the computer does
// not play, or between friends the side to move.
func (r *Room) Player() board.Color {
	if opponent := r.game.Opponent; opponent.IsComputer() {
		return opponent.Side.Other()
	}
	return r.Record().Current().Turn()
}

// HandOver lets a level of the built-in engine take the computer's side. It does
// nothing unless a game against the computer is running.
func (r *Room) HandOver(to record.Level) error {
	if err := r.prepare(); err != nil || !r.Running() || !r.game.Opponent.IsComputer() {
		return err
	}
	game := r.game
	game.Opponent = record.Opponent{Level: to, Side: game.Opponent.Side}
	return r.commit(r.state, game, r.clock)
}

// Streak returns the winner, as the open game's colours have it, if that game
// ends a run of this many wins or losses against one level. Otherwise, and if
// the database cannot say, it is Nobody.
func (r *Room) Streak(length int) record.Winner {
	level, winner := r.game.Opponent.Level, r.Record().Outcome().Winner
	if level == 0 || winner == record.Nobody {
		return record.Nobody
	}
	latest, err := r.store.DecidedAgainstLevels(length)
	if err != nil || len(latest) < length || latest[0].Room != r.game.Room {
		return record.Nobody
	}
	computerWon := winner == record.WinFor(r.game.Opponent.Side)
	for _, game := range latest {
		side, won := game.Outcome.Winner.Color()
		if !won || game.Opponent.Level != level || game.Opponent.Plays(side) != computerWon {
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
		if entry, _ := game.Entry(ply); !r.game.Opponent.Plays(entry.Mover) {
			return ply - 1, true
		}
	}
	return 0, false
}
