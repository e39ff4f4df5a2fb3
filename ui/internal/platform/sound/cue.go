// Package sound synthesises Rookery's sounds and plays them. Sound is a
// nicety: without an audio device there is silence, and nobody is told.
package sound

import (
	"rookery/core/board"
	"rookery/core/record"
)

// Cue names one of the sounds.
type Cue uint8

// The cues, each named after what it announces.
const (
	Move Cue = iota
	Capture
	Check
	LowTime
	GameEnd

	cueCount
)

// OfLastMove returns the cue for the move that a game ends with.
func OfLastMove(game record.Record) Cue {
	switch last, _ := game.Entry(game.Len()); {
	case game.Current().KingAttacked(last.Mover.Other()):
		return Check
	case last.Captured != board.NoPiece:
		return Capture
	default:
		return Move
	}
}
