package opponent

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/search"
	"rookery/core/settings"
)

// Engines is what does the thinking. Tests put their own in.
type Engines struct {
	Launch      engine.Launcher
	AcceptsDraw func(context.Context, search.Game, board.Color) bool
	// ReplyDelay is about how long a reply is held back, so that the player can follow it. An
	// opponent that plays like a person takes its own time. At zero no reply is held back.
	ReplyDelay time.Duration
}

// RealEngines returns the real ones. They take no memory until they are asked something.
func RealEngines() Engines {
	return Engines{Launch: engine.Start, AcceptsDraw: engine.AcceptsDraw, ReplyDelay: 700 * time.Millisecond}
}

// MissingError reports a game whose engine is not among those added.
type MissingError struct{ Engine string }

func (e *MissingError) Error() string {
	return fmt.Sprintf("no engine named %q has been added", e.Engine)
}

// fullStrengthTime is how long the engine at full strength thinks in a game without a clock.
const fullStrengthTime = time.Second

// searchFor returns the engine that plays the side to move in a room, and its limits.
func searchFor(r *room.Room, chosen *settings.File) (spec engine.Spec, limits search.Limits, err error) {
	game := r.Game()
	switch player := game.Players[game.Record.Current().Turn()]; player.Kind {
	case record.AddedEngine:
		added, found := chosen.Engine(player.Engine)
		if !found {
			return spec, limits, &MissingError{Engine: player.Engine}
		}
		spec, limits = engine.Added(added), search.Limits{MoveTime: added.MoveTime(), Nodes: added.Nodes, Depth: added.Depth}
	default:
		if player.IsRated() {
			spec.Rating = player.Rating
		} else {
			spec.VariedOpening, limits.MoveTime = true, fullStrengthTime
		}
	}
	if game.Control.Timed() {
		limits.MoveTime, limits.Left = 0, r.Clock().Left()
		for side, allowance := range game.Control {
			limits.Increment[side] = allowance.Increment
		}
	}
	return spec, limits, nil
}

// replyDelay varies as a person's does, and with a clock takes only a small share of what is left.
func replyDelay(usual, left time.Duration, timed bool) time.Duration {
	const shareOfClock = 100
	varied := usual*2/3 + rand.N(usual*2/3+1)
	if timed {
		return min(varied, left/shareOfClock)
	}
	return varied
}
