package remote

import (
	"context"
	"errors"
	"log"
	"net"
	"slices"

	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

const mostWatchers = 32

// visit runs on a worker for as long as one visitor is there.
func (h *host) visit(server *wire.Server, socket net.Conn) {
	conn, pass, err := server.Accept(h.ctx, socket, gate{h})
	h.listener.forget(socket)
	if other, ok := errors.AsType[*VersionError](err); ok {
		h.call(h.ctx, func() { h.otherVersion = other })
	}
	if err != nil {
		return
	}
	v := &visitor{conn: conn}
	defer context.AfterFunc(h.ctx, func() { conn.Leave(wire.Left) })()
	h.call(h.ctx, func() { h.admit(v, pass) })
	err = conn.Serve(func(message wire.Message) { h.call(h.ctx, func() { h.receive(v, message) }) })
	h.call(h.ctx, func() { h.dismiss(v, err) })
}

// gate answers a handshake from the room's link, on the room's goroutine.
type gate struct{ *host }

// answer is what the room's goroutine tells a handshake.
type answer struct {
	secret  string
	refusal Reason
}

func (g gate) ask(question func() answer) answer {
	answers := make(chan answer, 1)
	if !g.call(g.ctx, func() { answers <- question() }) {
		return answer{refusal: wire.Left}
	}
	return <-answers
}

func (g gate) Secret(entry wire.Entry) (string, Reason) {
	a := g.ask(func() answer { return secretFor(entry, g.room.Link()) })
	return a.secret, a.refusal
}

// Judge looks at the lock again, so that guesses made side by side get no more tries.
func (g gate) Judge(pass wire.Pass, right bool) Reason {
	return g.ask(func() answer {
		now := secretFor(pass.Entry, g.room.Link())
		switch {
		case now.refusal != "":
		case now.secret != pass.Secret:
			now.refusal = pass.Refusal()
		case !right && pass.Entry == wire.ByCode:
			g.relink(func(link *store.Link) { link.WrongCodes++ })
		}
		return now
	}).refusal
}

func secretFor(entry wire.Entry, link store.Link) answer {
	secret := map[wire.Entry]string{wire.ByCode: link.Code, wire.BySeatKey: string(link.Key), wire.ByWatchKey: string(link.WatchKey)}[entry]
	switch {
	case secret == "":
		return answer{refusal: wire.WrongKey}
	case entry == wire.ByCode && link.WrongCodes >= MostWrongCodes:
		return answer{refusal: wire.Locked}
	default:
		return answer{secret: secret}
	}
}

// admit gives the seat to the first who knows the code. It stays free until they report that
// they have stored its key, so a guest who is killed before that can join again.
func (h *host) admit(v *visitor, pass wire.Pass) {
	switch link := h.room.Link(); {
	case pass.Entry == wire.BySeatKey && pass.Secret != string(link.Key):
		v.conn.Leave(wire.WrongKey)
	case pass.Entry == wire.BySeatKey:
		if h.guest != nil {
			h.guest.conn.Leave(wire.Replaced)
			h.loseGuest(false)
		}
		h.guest = v
	case pass.Entry == wire.ByCode && !link.Seated && h.guest == nil:
		key := newKey()
		h.relink(func(link *store.Link) { link.Key = key })
		h.guest = v
	case len(h.watchers) < mostWatchers:
		h.watchers = append(h.watchers, v)
	default:
		v.conn.Leave(wire.Full)
	}
}

func (h *host) dismiss(v *visitor, why error) {
	if _, broken := errors.AsType[*ProtocolError](why); broken {
		log.Printf("dropping a visitor: %.200q", why)
	}
	h.watchers = slices.DeleteFunc(h.watchers, func(w *visitor) bool { return w == v })
	if v != h.guest {
		return
	}
	h.loseGuest(errors.Is(why, wire.Left))
	if h.guestLeft && h.room.Link().Settled { // There can be no rematch now, so nothing is left to host.
		h.left = true
		h.hangUp()
	}
}
