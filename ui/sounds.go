package ui

import (
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/platform/sound"
)

// speaker is a sound.Player, or a test's record of what would have been heard.
type speaker interface {
	Play(sound.Cue)
	Close()
}

// sounds plays what happens in a room, if the player wants to hear it.
type sounds struct {
	room     *room.Room
	settings *settings.File
	speaker  speaker
	cues     cues
}

func (s *sounds) play(cue sound.Cue) {
	if s.settings.Current().Sound {
		s.speaker.Play(cue)
	}
}

func (s *sounds) gameChanged() {
	game := s.room.Game()
	if cue, due := s.cues.afterChange(&game); due {
		s.play(cue)
	}
}

func (s *sounds) clockTicked() {
	if !s.room.ComputerToMove() && s.cues.runningLow(s.room.Game().Control, s.room.Clock()) {
		s.play(sound.LowTime)
	}
}

// cues decides which sound, if any, a change in the game calls for. Opening a
// game and taking a move back are silent.
type cues struct {
	game    store.ID
	plies   record.Ply
	decided bool
	low     [2]bool // by board.Color
}

func (c *cues) afterChange(game *store.Game) (cue sound.Cue, due bool) {
	before, moves := *c, game.Record
	c.game, c.plies, c.decided = game.ID, moves.Len(), moves.Outcome().Decided()
	switch {
	case c.game != before.game:
		c.low = [2]bool{}
		return cue, false
	case c.decided && !before.decided:
		return sound.GameEnd, true
	case c.plies != before.plies+1:
		return cue, false
	default:
		return sound.OfLastMove(moves), true
	}
}

// runningLow reports, once a game for each side, that its time has run low.
func (c *cues) runningLow(control clock.Control, clk clock.Clock) bool {
	side, ticking := clk.Ticking()
	if !ticking || c.low[side] {
		return false
	}
	c.low[side] = clk.Left()[side] <= control[side].LowTime()
	return c.low[side]
}
