package sound

import (
	"context"

	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/ui/internal/app"
)

// Speaker is a Player, or a test's record of what would have been heard.
type Speaker interface{ Play(Cue) }

// Effects plays the sounds of a Session's room, if sound is on.
type Effects struct {
	session    *app.Session
	speaker    Speaker
	cueTracker cueTracker
}

// NewEffects returns effects that follow the Session until it closes.
func NewEffects(session *app.Session, speaker Speaker) *Effects {
	e, always := &Effects{session: session, speaker: speaker}, context.Background()
	session.RoomChanged.Subscribe(always, e.roomChanged)
	session.ClockTicked.Subscribe(always, e.clockTicked)
	session.SoundChanged.Subscribe(always, func() { e.Play(Move) })
	return e
}

// Play plays a sound, unless sound is off.
func (e *Effects) Play(cue Cue) {
	if e.session.Settings.Current().Sound {
		e.speaker.Play(cue)
	}
}

func (e *Effects) roomChanged() {
	cue, due := e.cueTracker.afterChange(new(e.session.Room.Game()))
	if due {
		e.Play(cue)
	}
}

func (e *Effects) clockTicked() {
	if r := e.session.Room; !r.OpponentToMove() && e.cueTracker.runningLow(r.Game().Control, r.Clock()) {
		e.Play(LowTime)
	}
}

// cueTracker decides which sound, if any, a change in the game calls for. Opening a
// game and taking a move back are silent.
type cueTracker struct {
	game    store.ID
	plies   record.Ply
	decided bool
	low     [2]bool // by board.Color
}

func (c *cueTracker) afterChange(game *store.Game) (cue Cue, due bool) {
	before, moves := *c, game.Record
	c.game, c.plies, c.decided = game.ID, moves.Len(), moves.Outcome().Decided()
	switch {
	case c.game != before.game:
		c.low = [2]bool{}
		return cue, false
	case c.decided && !before.decided:
		return GameEnd, true
	case c.plies != before.plies+1:
		return cue, false
	default:
		return OfLastMove(moves), true
	}
}

// runningLow reports, once a game for each side, that its time has run low.
func (c *cueTracker) runningLow(control clock.Control, clk clock.Clock) bool {
	side, ticking := clk.Ticking()
	if !ticking || c.low[side] {
		return false
	}
	c.low[side] = clk.Left()[side] <= control[side].LowTime()
	return c.low[side]
}
