package analysis

import (
	"errors"

	"rookery/core/board"
	"rookery/core/search"
)

// ThreatState says what is known of the threat.
type ThreatState uint8

// The states of a threat. A finished game's is Unasked.
const (
	Unasked ThreatState = iota
	Seeking
	Threatened
	NoThreat
	// InCheck needs no search, since the side to move cannot pass.
	InCheck
)

// Threat is what the other side would play if it were its move.
type Threat struct {
	State ThreatState
	// Game is the position with the other side to move. Line starts from there, and is set if Threatened.
	Game search.Game
	Line search.Line
}

func newThreat(position *board.Position) Threat {
	switch passed, err := search.AfterPass(position); {
	case errors.Is(err, search.ErrInCheck):
		return Threat{State: InCheck}
	case err != nil:
		return Threat{State: NoThreat}
	default:
		return Threat{State: Seeking, Game: passed}
	}
}

func (t *Threat) judge(best, afterPass search.Line) {
	t.State = NoThreat
	if search.IsThreat(&t.Game.Start, afterPass, best.Score) {
		t.State, t.Line = Threatened, afterPass
	}
}
