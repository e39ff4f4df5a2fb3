package remote

import (
	"time"
)

const (
	// mostLag is the most that a move of the guest's is forgiven for its way here.
	mostLag = 500 * time.Millisecond
	// longestCut is how long the players may be apart and find the clock running again by itself.
	// After more, one of them may have left the board, so it takes both to go on.
	longestCut = time.Minute
)

// heardAt is the guest's time when it was last heard from.
type heardAt struct {
	turn progress
	left time.Duration
}

// timeAfterLag returns what the guest has left as it moves, before the increment. That is what
// its own clock showed, as far as the clock here allows, and never more than it began the move with.
func (h *host) timeAfterLag(claimed time.Duration) (left time.Duration, inTime bool) {
	game, clk := h.room.Game(), h.room.Clock()
	if !game.Control.Timed() {
		return 0, true
	}
	side, ply := h.guestSide(), game.Record.Len()
	left = min(claimed-h.room.Increment(ply+1), clk.Left()[side]-clk.Overtime()+mostLag, game.TimesAfter(ply)[side])
	return left, left > 0 || !h.room.CanPause()
}

func (h *host) guestOnTheClock() bool {
	side, ticking := h.room.Clock().Ticking()
	return ticking && side == h.guestSide()
}

// heardGuest is the only place where the guest's flag falls without a move: one who is silent may have been cut off.
func (h *host) heardGuest() {
	if !h.guestOnTheClock() {
		return
	}
	h.report(h.room.Tick())
	h.heard = heardAt{progressOf(h.room), h.room.Clock().Left()[h.guestSide()]}
	if h.room.Clock().Overtime() > mostLag {
		h.report(h.room.FlagFall(h.guestSide()))
	}
}

// loseGuest pauses the clock, and gives back the time that it took to notice.
func (h *host) loseGuest(onPurpose bool) {
	h.report(h.room.Tick())
	if _, ticking := h.room.Clock().Ticking(); ticking && !onPurpose {
		h.resumeBy = h.config.Now().Wall.Add(longestCut)
	}
	if h.guestOnTheClock() && !onPurpose {
		game, side := h.room.Game(), h.guestSide()
		game.Left = h.room.Clock().Left()
		game.Left[side] = game.TimesAfter(game.Record.Len())[side]
		if h.heard.turn == progressOf(h.room) {
			game.Left[side] = h.heard.left
		}
		h.report(h.room.Replace(game, true))
	}
	h.guest, h.together, h.differs, h.guestLeft, h.offer = nil, false, false, onPurpose, Offer{}
	h.pause()
}

func (h *host) resumeAfterCut() {
	if h.config.Now().Wall.Before(h.resumeBy) {
		h.report(h.room.SetPaused(false))
	}
	h.resumeBy = time.Time{}
}
