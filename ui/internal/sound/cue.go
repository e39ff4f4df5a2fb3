// Package sound synthesises Rookery's sounds and plays them. Sound is a
// nicety: without an audio device there is silence, and nobody is told.
package sound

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
