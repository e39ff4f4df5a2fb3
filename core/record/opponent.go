package record

import "rookery/core/board"

// Level is one of the built-in engine's levels, from 1.
type Level int

// Opponent says who the player is up against. The zero Opponent is a friend at
// the same board; otherwise either Level or Engine is set.
type Opponent struct {
	Level Level
	// Engine is an added engine's name. It is never a path, so a game that came
	// from elsewhere cannot choose a program to run.
	Engine string
	Side   board.Color
}

// IsComputer reports whether the opponent is an engine, built in or added.
func (o Opponent) IsComputer() bool { return o.Level != 0 || o.Engine != "" }

// Plays reports whether a side is the computer's.
func (o Opponent) Plays(side board.Color) bool { return o.IsComputer() && o.Side == side }

// Swapped returns the same opponent with the other colour.
func (o Opponent) Swapped() Opponent {
	if o.IsComputer() {
		o.Side = o.Side.Other()
	}
	return o
}
