package remote

import (
	"rookery/core"
	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/store"
)

// Propose makes an offer, or accepts the other player's of the same kind.
func (p *Player) Propose(kind OfferKind) error {
	side, standing := p.room.PersonSide(), p.status.Offer
	offer := Offer{Kind: kind, By: side}
	switch {
	case p.room.Players().IsWatched():
		return &WatchingError{}
	case p.status.Phase != Connected:
		return &NotConnectedError{}
	case kind == Rematch && p.status.Role == store.Guest && !p.room.Running() && !p.room.Link().Settled:
		// The host has yet to confirm the result, and after a rematch it never would.
		return &NotConnectedError{}
	case standing.Stands() && standing.By != side && standing.Kind == kind:
		offer.To = standing.To
	case kind == Takeback:
		var moved bool
		offer.To, moved = beforeLastMove(p.room.Record(), side)
		if !moved {
			return &core.NothingToUndoError{}
		}
		fallthrough
	default:
		if !possible(p.room, offer) {
			return &OfferError{Kind: kind}
		}
	}
	p.change(func() { p.end.propose(offer) })
	return nil
}

// Asked returns the other player's offer, if one waits for an answer here.
func (p *Player) Asked() (Offer, bool) {
	offer := p.status.Offer
	return offer, offer.Stands() && p.room.Players()[offer.By.Other()].IsLocal()
}

// Decline turns the other player's offer down, as a move does.
func (p *Player) Decline() {
	if _, asked := p.Asked(); asked {
		p.change(p.end.decline)
	}
}

func possible(r *room.Room, offer Offer) bool {
	switch offer.Kind {
	case Takeback:
		to, moved := beforeLastMove(r.Record(), offer.By)
		return r.Running() && moved && to == offer.To
	case Pause:
		return r.CanPause() && !r.Paused()
	case Resume:
		return r.Paused()
	case Rematch:
		return r.Record().Outcome().Decided()
	default:
		return r.Running()
	}
}

// beforeLastMove returns the ply before a side's last move, and false if it has made none.
func beforeLastMove(game record.Record, side board.Color) (record.Ply, bool) {
	ply := game.Len() - 1
	if game.Current().Turn() == side {
		ply--
	}
	return max(0, ply), ply >= 0
}
