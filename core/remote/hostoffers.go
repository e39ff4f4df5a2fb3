package remote

import (
	"rookery/core/board"
	"rookery/core/room"
	"rookery/core/store"
)

// propose records a side's offer, or carries it out if the other side has offered the same.
func (h *host) propose(offer Offer) {
	wanted := offer
	wanted.By = offer.By.Other()
	switch {
	case h.offer == wanted && possible(h.room, wanted):
		h.offer = Offer{}
		h.report(h.carryOut(wanted))
	case possible(h.room, offer):
		h.offer = offer
	}
}

func (h *host) decline() { h.offer.Declined = true }

func (h *host) carryOut(offer Offer) error {
	switch offer.Kind {
	case Takeback:
		return h.room.TakeBack(offer.To)
	case Pause, Resume:
		return h.room.SetPaused(offer.Kind == Pause)
	case Rematch:
		return h.rematch()
	default:
		return h.room.AgreeDraw()
	}
}

func (h *host) rematch() error {
	last := h.room.Game()
	next := room.RematchOf(last)
	next.Link = last.Link
	next.Link.Round, next.Link.Takebacks, next.Link.Settled, next.Link.Helped = last.Link.Round+1, 0, false, false
	if err := h.room.Add(next); err != nil {
		return err
	}
	h.game = h.room.Game().ID
	return h.room.Relink(last.ID, retire)
}

// retire is for a game that a rematch has followed, and that never connects again.
func retire(link *store.Link) { link.Consent, link.Settled, link.Live = store.Consent{}, true, false }

// moved lets a move speak for its player. It declines the other's offer, as over the board. In a pause it asks to go on, or agrees to.
func (h *host) moved(mover board.Color) {
	switch {
	case h.room.Paused() && h.together:
		h.propose(Offer{Kind: Resume, By: mover})
	case h.offer.Stands() && h.offer.By != mover:
		h.offer.Declined = true
	case h.offer.By == mover && (h.offer.Declined || h.offer.Kind == Takeback):
		h.offer = Offer{}
	}
}
