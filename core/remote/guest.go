package remote

import (
	"context"
	"errors"
	"log"

	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

// guest keeps the open room in step with its host, as a player or a watcher.
type guest struct {
	*Player
	ctx    context.Context
	cancel context.CancelFunc
	// game is empty until a room that is being joined has sent its first state.
	game store.ID

	// line is nil between connections.
	line     *line
	hostLeft bool
	// trouble is why the last try failed, if that was more than no answer.
	trouble error
	// joined is called once, when a Join has opened its room or failed.
	joined func(error)
}

// line is what lasts for one connection.
type line struct {
	conn    *wire.Conn
	share   store.ShareID
	address string
	// state is the host's last word that has answered every request, and theirs is its game.
	state  *wire.State
	theirs store.Game
	// sent counts the requests.
	sent                      int
	sentMove, sentResignation bool
	sentName                  string
	reported                  *wire.Report
}

func (l *line) inStep() bool  { return l != nil && l.reported != nil && !l.reported.Differs }
func (l *line) differs() bool { return l != nil && l.reported != nil && l.reported.Differs }

func (p *Player) newGuest() *guest {
	g := &guest{Player: p}
	g.ctx, g.cancel = context.WithCancel(p.ctx)
	return g
}

func (p *Player) startGuest() {
	g := p.newGuest()
	g.game, p.end = p.room.Game().ID, g
	p.relink(func(link *store.Link) { link.Live = true })
	p.workers.Go(g.keepConnected)
}

func (g *guest) gameID() store.ID { return g.game }

func (g *guest) follow() {
	l := g.line
	if !l.inStep() {
		g.pause()
	}
	if l == nil || l.state == nil || l.differs() {
		return
	}
	g.sendChanges()
	// The clock here has stopped by itself, so this computer has slept. The host knows the time.
	if l.inStep() && l.sent == l.state.Seen && l.state.Ticking && g.room.Paused() {
		l.conn.Close()
	}
}

// sendChanges sends what the player has done that the host does not have.
func (g *guest) sendChanges() {
	l, ours := g.line, g.room.Game()
	if ours.Players.IsWatched() {
		return
	}
	if name := wire.CleanName(ours.Names[g.room.PersonSide()]); name != "" && name != l.sentName {
		l.sentName = name
		g.send(wire.Request{Action: wire.Rename, Name: name})
	}
	if !l.sentMove && lacksMove(&ours, &l.theirs) {
		l.sentMove = true
		last, _ := ours.Record.Entry(ours.Record.Len())
		request := wire.Request{Action: wire.Move, At: g.point(), Move: last.Move.Request().String()}
		request.At.Ply--
		request.Left = wire.MillisOf(ours.TimesAfter(ours.Record.Len())[last.Mover])
		g.send(request)
	}
	if !l.sentResignation && lacksResignation(&ours, &l.theirs) {
		l.sentResignation = true
		g.send(wire.Request{Action: wire.Resign, At: g.point()})
	}
}

func (g *guest) point() wire.Point {
	link := g.room.Link()
	return wire.Point{Round: link.Round, Takebacks: link.Takebacks, Ply: g.room.Record().Len()}
}

func (g *guest) send(request wire.Request) {
	g.line.sent++
	g.line.conn.Send(wire.Message{Request: &request})
}

func (g *guest) sendReport(report wire.Report) {
	if l := g.line; l.reported == nil || *l.reported != report {
		l.reported = &report
		if !g.room.Players().IsWatched() {
			l.conn.Send(wire.Message{Report: &report})
		}
	}
}

// propose stores the consent first, so that the host's answer is still understood after a kill.
func (g *guest) propose(offer Offer) {
	g.relink(func(link *store.Link) {
		switch consent := &link.Consent; offer.Kind {
		case Draw:
			consent.Draw = true
		case Rematch:
			consent.Rematch = true
		case Takeback:
			if !consent.Takeback || offer.To < consent.BackTo {
				consent.Takeback, consent.BackTo = true, offer.To
			}
		default: // A pause changes nothing that is stored.
		}
	})
	g.send(wire.Request{Action: wire.Propose, At: g.point(), Offer: offer})
}

func (g *guest) decline() {
	g.send(wire.Request{Action: wire.Decline, At: g.point(), Offer: g.line.state.Offer})
}

func (g *guest) describe(status *Status) {
	switch l := g.line; {
	case l.differs():
		status.Phase = Differs
	case l.inStep():
		status.Phase, status.Sending, status.Watchers = Connected, l.sent > l.state.Seen, l.state.Watchers
		status.Offer, status.Helped, status.GuestAway = l.state.Offer, l.state.Helped, status.Role == store.Watcher && !l.state.Together
	default:
		status.Phase, status.Left, status.Err = Waiting, g.hostLeft, g.trouble
	}
}

func (g *guest) stop() { g.cancel() }

// lost follows the end of a connection, or a try at one that failed.
func (g *guest) lost(why error) {
	g.line = nil
	if g.game == "" {
		g.cancel()
		g.finishJoin(why)
		return
	}
	_, broken := errors.AsType[*ProtocolError](why)
	_, otherVersion := errors.AsType[*VersionError](why)
	reason, refused := errors.AsType[Reason](why)
	g.hostLeft, g.trouble = g.hostLeft || reason == wire.Left, nil
	switch {
	case broken, reason == wire.Replaced, reason == wire.BadMessage:
		log.Printf("leaving the room: %.200q", why)
		g.hangUp()
		g.failure = why
	case g.hostLeft && g.room.Link().Settled:
		g.hangUp()
		g.left = true
	case otherVersion, refused && reason != wire.Left:
		g.trouble = why
	}
}
