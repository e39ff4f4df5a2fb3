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

// Playing returns the player who has a colour.
func (r Round) Playing(side board.Color) PlayerIndex { return PlayerIndex((int(r) + int(side)) % 2) }

// ForfeitKind is a way to lose other than by being outplayed.
type ForfeitKind string

// The kinds of forfeit. Crash includes a hang, a flood and any other failure to answer.
const (
	IllegalMove ForfeitKind = "illegal move"
	Crash       ForfeitKind = "crash"
	LossOnTime  ForfeitKind = "loss on time"
)

// Forfeit is a failure by one player that ended a game.
type Forfeit struct {
	By    PlayerIndex
	Kind  ForfeitKind
	Cause error
}

// Game is a finished game.
type Game struct {
	Round Round
	// Record holds the opening too, and the outcome.
	Record      record.Record
	Adjudicated bool
	// Forfeit is nil for a game that ended normally.
	Forfeit *Forfeit
	// Stats is indexed by PlayerIndex.
	Stats [2]SearchStats
}

// SearchStats adds up a player's searches.
type SearchStats struct {
	Moves int
	Depth search.Depth
	Nodes search.Nodes
	Time  time.Duration
}

func (e SearchStats) plus(other SearchStats) SearchStats {
	return SearchStats{Moves: e.Moves + other.Moves, Depth: e.Depth + other.Depth, Nodes: e.Nodes + other.Nodes, Time: e.Time + other.Time}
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
