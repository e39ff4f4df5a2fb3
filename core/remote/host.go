package remote

import (
	"cmp"
	"context"
	"crypto/rand"
	"net"
	"time"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/remote/internal/nearby"
	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

// host serves the open room to its guest and its watchers.
type host struct {
	*Player
	ctx      context.Context
	cancel   context.CancelFunc
	game     store.ID
	listener *listener

	guest    *visitor
	watchers []*visitor
	// together is set once the guest has said that it has this game, and differs if it has said that it has another.
	together, differs      bool
	guestLeft, guestHelped bool
	otherVersion           *VersionError
	offer                  Offer

	last progress
	// heard is the guest's time when it was last heard from, if that was during this ply.
	heard heardAt
	// resumeBy is until when a guest who comes back finds the clock running by itself.
	resumeBy time.Time

	listing      nearby.Listing
	stopAnnounce context.CancelFunc
}

// visitor is a guest or a watcher who has been let in.
type visitor struct {
	conn *wire.Conn
	// seen counts its requests.
	seen int
	sent summary
}

// summary is compared to tell that a visitor needs a new state.
type summary struct {
	progress
	names          record.Names
	offer          Offer
	seen, watchers int
	paused         bool
	together       bool
}

func newKey() store.Key { return store.Key(rand.Text()) }

func newHostLink() store.Link {
	return store.Link{Role: store.Host, Share: store.ShareID(rand.Text()), Code: string(newCode()), WatchKey: newKey()}
}

func (p *Player) startHost(link store.Link) error {
	game, fresh := p.room.Game(), p.room.Link().Role == ""
	server, err := wire.NewServer(link.Share)
	if err != nil {
		return err
	}
	port, err := listen(addressFor(p.config.Address, link.Address), fresh && p.config.Address != "")
	if err != nil {
		return err
	}
	h := &host{Player: p, game: game.ID, listener: port, last: progressOf(p.room), stopAnnounce: func() {}}
	h.ctx, h.cancel = context.WithCancel(p.ctx)
	p.end = h
	link.Address, link.Live = port.at(port.host), true
	game.Link = link
	if side := p.room.PersonSide(); fresh {
		game.Names[side], game.Names[side.Other()] = cmp.Or(p.config.Name(), game.Names[side]), ""
	}
	p.report(p.room.Replace(game, true))
	p.workers.Go(func() {
		port.accept(h.ctx, func(socket net.Conn) { p.workers.Go(func() { h.visit(server, socket) }) })
	})
	return nil
}

// Invitation returns what a guest needs in order to join, and false unless a room is being hosted.
func (p *Player) Invitation() (Invitation, bool) {
	h, hosting := p.end.(*host)
	if !hosting {
		return Invitation{}, false
	}
	return Invitation{Addresses: h.listener.addresses(), Code: Code(p.room.Link().Code)}, true
}

// NewCode replaces a hosted room's code, which also unlocks it. If the guest is away, the first
// to come gets the seat: that guest, or with the new code one who has lost their copy.
func (p *Player) NewCode() {
	if h, hosting := p.end.(*host); hosting {
		code := newCode()
		p.relink(func(link *store.Link) {
			link.Code, link.WrongCodes, link.Seated = string(code), 0, link.Seated && h.guest != nil
		})
	}
}

func (h *host) gameID() store.ID { return h.game }

func (h *host) guestSide() board.Color { return h.room.PersonSide().Other() }

func (h *host) visitors() []*visitor {
	if h.guest == nil {
		return h.watchers
	}
	return append([]*visitor{h.guest}, h.watchers...)
}

func (h *host) follow() {
	before, now := h.last, progressOf(h.room)
	h.last = now
	if !h.together {
		h.pause()
	}
	if now.game == before.game && now.plies > before.plies {
		h.moved(h.room.Record().Current().Turn().Other())
	}
	if h.offer.Stands() && !possible(h.room, h.offer) || now.outcome != before.outcome {
		h.offer = Offer{}
	}
	h.sendState()
	h.announce()
}

func (h *host) sendState() {
	game := h.room.Game()
	now := summary{progress: h.last, names: game.Names, offer: h.offer, watchers: len(h.watchers), paused: h.room.Paused(), together: h.together}
	var state *wire.State
	for _, v := range h.visitors() {
		now.seen = v.seen
		if v.sent == now {
			continue
		}
		if state == nil {
			state = new(wire.StateOf(&game, h.room.Clock().At(h.config.Now())))
			state.Offer, state.Together, state.Watchers = h.offer, h.together, len(h.watchers)
		}
		own := *state
		own.Role, own.Key, own.Seen = store.Watcher, game.Link.WatchKey, v.seen
		if v == h.guest {
			own.Role, own.Key = store.Guest, game.Link.Key
		}
		v.sent = now
		v.conn.Send(wire.Message{State: &own})
	}
}

func (h *host) announce() {
	game := h.room.Game()
	listing := nearby.Listing{
		Share: game.Link.Share, Version: wire.Version, Number: game.Room, Name: game.Names[h.room.PersonSide()],
		Rules: game.Record.Rules(), Allowance: game.Control[board.White], Open: !game.Link.Seated,
	}
	if bound := h.listener.bound(); listing != h.listing && !bound.Addr().IsLoopback() {
		h.stopAnnounce()
		ctx, cancel := context.WithCancel(h.ctx)
		h.listing, h.stopAnnounce = listing, cancel
		h.workers.Go(func() { nearby.Announce(ctx, bound, listing) })
	}
}

func (h *host) describe(status *Status) {
	link := h.room.Link()
	switch {
	case h.differs:
		status.Phase = Differs
	case h.together:
		status.Phase = Connected
	case link.Seated:
		status.Phase = Waiting
	default:
		status.Phase = Inviting
	}
	status.Left, status.Helped, status.Offer, status.Watchers = h.guestLeft, h.guestHelped, h.offer, len(h.watchers)
	status.Code, status.WrongCodes, status.OtherVersion = Code(link.Code), link.WrongCodes, h.otherVersion
}

func (h *host) stop() {
	h.cancel()
	h.listener.close()
}
