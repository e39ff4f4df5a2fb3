package remote

import (
	"slices"

	"rookery/core/board"
	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

// receive checks and applies one message. Whoever breaks the protocol is dropped, and changes nothing.
func (h *host) receive(v *visitor, message wire.Message) {
	var err error
	switch {
	case v != h.guest && !slices.Contains(h.watchers, v): // It has been told to go.
	case message == wire.Message{}:
	case v == h.guest && message.Request != nil:
		v.seen++
		err = h.request(message.Request)
	case v == h.guest && message.Report != nil:
		h.acknowledge(*message.Report)
	default:
		err = wire.Violation("a message that is not its to send")
	}
	if err != nil {
		v.conn.Leave(wire.BadMessage)
		h.dismiss(v, err)
	} else if v == h.guest {
		h.heardGuest()
	}
}

// request passes over what has crossed with a change here. The state that answers it tells the guest so.
func (h *host) request(r *wire.Request) error {
	h.report(h.room.Tick())
	link, side := h.room.Link(), h.guestSide()
	current := r.At == wire.Point{Round: link.Round, Takebacks: link.Takebacks, Ply: h.room.Record().Len()}
	switch {
	case r.Action == wire.Rename:
		if r.Name != h.room.Game().Names[side] {
			h.report(h.room.Rename(h.game, side, r.Name))
		}
	case r.At.Round != link.Round:
	case r.Action == wire.Move && current:
		return h.move(r)
	case r.Action == wire.Resign && h.room.Running():
		h.report(h.room.Resign(side))
	case r.Action == wire.Propose && r.Offer.By != side:
		return wire.Violation("an offer in the host's name")
	case r.Action == wire.Propose && h.together && (current || r.Offer.Kind != Takeback):
		h.propose(r.Offer)
	case r.Action == wire.Decline && r.Offer == h.offer && h.offer.By != side:
		h.decline()
	}
	return nil
}

func (h *host) move(r *wire.Request) error {
	game, side := h.room.Record(), h.guestSide()
	request, err := board.ParseRequest(r.Move)
	if err == nil {
		_, err = game.Current().Resolve(request)
	}
	switch {
	case err != nil:
		return &ProtocolError{Cause: err}
	case game.Current().Turn() != side, game.Outcome().Reason.ByMove(), h.room.Link().Settled:
		return wire.Violation("a move out of turn")
	}
	left, inTime := h.timeAfterLag(r.Left.Duration())
	if h.room.Running() && !inTime {
		h.report(h.room.FlagFall(side))
	}
	if h.room.Running() {
		h.report(h.room.MoveWithTime(request, left))
	} else {
		h.report(h.addLateMove(request))
	}
	return nil
}

// addLateMove keeps a move that the guest saw played before it heard that the game was over. The result stands.
func (h *host) addLateMove(request board.Request) error {
	game := h.room.Game()
	played, err := game.Record.UpTo(game.Record.Len()).Play(request)
	if err != nil {
		return err
	}
	game.Record = played.WithOutcome(game.Record.Outcome())
	if game.Control.Timed() {
		game.MoveTimes = append(game.MoveTimes, game.Left[h.guestSide()])
	}
	return h.room.Replace(game, true)
}

func (h *host) acknowledge(report wire.Report) {
	if report.Differs {
		h.together, h.differs, h.offer = false, true, Offer{}
		return
	}
	h.guestHelped = report.Helped
	settled := report.Decided && report.Round == h.room.Link().Round && h.room.Record().Outcome().Decided()
	h.relink(func(link *store.Link) { link.Seated, link.Settled = true, link.Settled || settled })
	if !h.together {
		h.together, h.differs, h.guestLeft, h.otherVersion = true, false, false, nil
		h.resumeAfterCut()
	}
}
