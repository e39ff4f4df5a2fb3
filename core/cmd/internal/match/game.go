package match

import (
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/search"
)

// Round numbers the games from zero. Each even one and the next are a pair, with the same opening.
type Round int

func (r Round) pair() int { return int(r / 2) }

// Playing returns who has a colour.
func (r Round) Playing(side board.Color) Who { return Who((int(r) + int(side)) % 2) }

// Fault is a way to lose other than by being outplayed.
type Fault string

// The faults. A crash is also a hang, a flood or any other failure to answer.
const (
	IllegalMove Fault = "illegal move"
	Crash       Fault = "crash"
	LossOnTime  Fault = "loss on time"
)

// Forfeit is a fault that ended a game.
type Forfeit struct {
	By    Who
	Fault Fault
	Cause error
}

// Game is a finished game.
type Game struct {
	Round Round
	// Record holds the opening too, and the outcome.
	Record      record.Record
	Adjudicated bool
	// Forfeit is nil for a game that ended well.
	Forfeit *Forfeit
	// Effort is indexed by Who.
	Effort [2]Effort
}

// Effort adds up a player's searches.
type Effort struct {
	Moves int
	Depth search.Depth
	Nodes search.Nodes
	Time  time.Duration
}

func (e Effort) plus(other Effort) Effort {
	return Effort{Moves: e.Moves + other.Moves, Depth: e.Depth + other.Depth, Nodes: e.Nodes + other.Nodes, Time: e.Time + other.Time}
}

// points are the first player's.
func (g Game) points() float64 {
	switch winner, decisive := g.Record.Outcome().Winner.Color(); {
	case !decisive:
		return 0.5
	case g.Round.Playing(winner) == First:
		return 1
	default:
		return 0
	}
}
