package remote

import (
	"context"
	"errors"
	"time"

	"rookery/core/remote/internal/nearby"
	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

// The wait between two tries at reaching the host doubles from the first to the last.
const firstRetry, lastRetry = 50 * time.Millisecond, 2 * time.Second

// keepConnected runs on a worker until the guest is stopped.
func (g *guest) keepConnected() {
	for wait := firstRetry; ; wait = min(2*wait, lastRetry) {
		links := make(chan store.Link, 1)
		if !g.call(g.ctx, func() { links <- g.room.Link() }) {
			return
		}
		l, err := redial(g.ctx, <-links)
		if err == nil {
			wait = firstRetry
			g.serve(l)
		} else {
			g.call(g.ctx, func() { g.lost(err) })
		}
		select {
		case <-time.After(wait):
		case <-g.ctx.Done():
		}
	}
}

// redial looks for the host nearby if it is not where it was.
func redial(ctx context.Context, link store.Link) (*line, error) {
	host, err := wire.Reach(ctx, []string{link.Address}, link.Share)
	if _, gone := errors.AsType[*UnreachableError](err); gone && !isLoopback(link.Address) {
		for _, room := range nearby.Browse(ctx) {
			if room.Share == link.Share {
				host, err = wire.Reach(ctx, room.Addresses, link.Share)
			}
		}
	}
	if err != nil {
		return nil, err
	}
	return enter(ctx, host, passOf(link))
}

func passOf(link store.Link) wire.Pass {
	if link.Role == store.Watcher {
		return wire.Pass{Entry: wire.ByWatchKey, Secret: string(link.Key)}
	}
	return wire.Pass{Entry: wire.BySeatKey, Secret: string(link.Key)}
}

func enter(ctx context.Context, host *wire.Greeted, pass wire.Pass) (*line, error) {
	conn, err := host.Enter(ctx, pass)
	return &line{conn: conn, share: host.Share, address: host.Address}, explainCut(host.Address, err)
}

// explainCut makes an *UnreachableError of whatever the network itself reports.
func explainCut(address string, err error) error {
	_, refused := errors.AsType[Reason](err)
	if _, broken := errors.AsType[*ProtocolError](err); err == nil || refused || broken {
		return err
	}
	return &UnreachableError{Address: address, Cause: err}
}

// serve returns when the connection has ended.
func (g *guest) serve(l *line) {
	defer context.AfterFunc(g.ctx, func() { l.conn.Leave(wire.Left) })()
	g.call(g.ctx, func() { g.line = l })
	err := l.conn.Serve(func(message wire.Message) {
		g.call(g.ctx, func() {
			if g.line != l {
				return
			}
			if err := g.receive(l, message); err != nil {
				l.conn.Leave(goodbyeAfter(err))
				g.lost(err)
			}
		})
	})
	g.call(g.ctx, func() {
		if g.line == l {
			g.lost(explainCut(l.address, err))
		}
	})
}

func goodbyeAfter(err error) Reason {
	if _, broken := errors.AsType[*ProtocolError](err); broken {
		return wire.BadMessage
	}
	return wire.Left
}
