package remote

import (
	"cmp"

	"rookery/core/record"
	"rookery/core/remote/internal/wire"
	"rookery/core/room"
	"rookery/core/store"
)

// receive checks a state of the host's, and makes it the room's if the two agree.
func (g *guest) receive(l *line, message wire.Message) error {
	state := message.State
	switch {
	case message == wire.Message{}:
		return nil
	case state == nil || state.Seen > l.sent:
		return wire.Violation("a message that is not the host's to send")
	case state.Seen < l.sent: // Another will follow, which knows of the last request.
		return nil
	}
	theirs, err := state.Game()
	if err != nil {
		return err
	}
	theirs.Link.Share, theirs.Link.Address, theirs.Link.Live = l.share, l.address, true
	if l.state == nil {
		l.sentName = state.Names[state.HostSide.Other()]
	}
	l.state, l.theirs = state, theirs
	joining := g.game == ""
	if joining {
		if err := g.openJoined(); err != nil {
			return err
		}
	}
	if ours := g.room.Game(); theirs.Link.Round > ours.Link.Round && (joining || ours.Players.IsWatched() || ours.Link.Consent.Rematch) {
		g.openRematch(&ours)
	}
	g.reconcile()
	return nil
}

func (g *guest) reconcile() {
	l, ours := g.line, g.room.Game()
	move, resignation := lacksMove(&ours, &l.theirs), lacksResignation(&ours, &l.theirs)
	switch {
	case !agrees(&ours, &l.theirs), move && l.sentMove, resignation && l.sentResignation:
		g.sendReport(wire.Report{Round: ours.Link.Round, Differs: true})
	case move || resignation:
		g.sendChanges()
	default:
		g.adopt(ours)
	}
}

// adopt stores the host's game in the open room, and says so.
func (g *guest) adopt(ours store.Game) {
	l, game := g.line, g.line.theirs
	game.ID, game.Room, game.Revision, game.Created, game.Played = ours.ID, ours.Room, ours.Revision, ours.Created, ours.Played
	for side, player := range game.Players {
		if player.IsLocal() || game.Names[side] == "" {
			game.Names[side] = ours.Names[side]
		}
	}
	// Consent lasts for as long as the offer stands.
	if offer, given := l.state.Offer, ours.Link.Consent; offer.Stands() && game.Players[offer.By].IsLocal() {
		game.Link.Consent = store.Consent{Draw: given.Draw && offer.Kind == Draw, Rematch: given.Rematch && offer.Kind == Rematch}
		if offer.Kind == Takeback {
			game.Link.Consent.Takeback, game.Link.Consent.BackTo = given.Takeback, given.BackTo
		}
	}
	decided := game.Record.Outcome().Decided()
	game.Link.Settled, game.Link.Helped = decided, ours.Link.Helped
	if err := g.room.Replace(game, !l.state.Ticking); err != nil {
		g.report(err)
		l.conn.Close() // Another copy has changed the room, so begin again from what it holds now.
		return
	}
	l.sentMove, l.sentResignation, g.hostLeft, g.trouble = false, false, false, nil
	g.sendChanges()
	g.sendReport(wire.Report{Round: game.Link.Round, Decided: decided, Helped: game.Link.Helped})
}

// openRematch goes on to the next game's room, which a run that was killed may have made already.
func (g *guest) openRematch(last *store.Game) {
	theirs := g.line.theirs
	stored, found := g.joinedRooms()[theirs.Link.Share]
	if found && stored.Link.Round == theirs.Link.Round {
		g.report(g.room.Open(stored.ID))
	} else {
		if !last.Players.IsWatched() {
			// The new game must be the rematch that was agreed, with none of the guest's moves in it yet.
			name, link := theirs.Names, theirs.Link
			theirs = room.RematchOf(*last)
			theirs.Names, theirs.Link = theirs.Names.Or(name), link
			theirs.Link.Takebacks = 0
		}
		g.report(g.room.Add(theirs))
	}
	g.game = g.room.Game().ID
	g.report(g.room.Relink(last.ID, retire))
}

// joinedRooms returns the last game of each share that was joined here. If they cannot be read, there are none.
func (p *Player) joinedRooms() map[store.ShareID]store.LinkedGame {
	all, _ := p.room.Links()
	joined := map[store.ShareID]store.LinkedGame{}
	for _, game := range all {
		if newer, found := joined[game.Link.Share]; game.Link.Role != store.Host && (!found || game.Link.Round > newer.Link.Round) {
			joined[game.Link.Share] = game
		}
	}
	return joined
}

// AdoptHostsGame ends a disagreement: the guest's copy is kept as a room of its own,
// whose number is returned, and the game goes on from the host's.
func (p *Player) AdoptHostsGame() (kept store.Number, err error) {
	g, isGuest := p.end.(*guest)
	if !isGuest || !g.line.differs() {
		return 0, &NotConnectedError{}
	}
	p.change(func() {
		ours, theirs := p.room.Game(), g.line.theirs
		local := ours
		local.Players, local.Link = record.Players{}, store.Link{}
		kept, err = p.room.Keep(local)
		if err != nil {
			return
		}
		if side := p.room.PersonSide(); !theirs.Players.IsWatched() {
			_, hostSide := theirs.Players.Opponent()
			theirs.Names[hostSide.Other()] = cmp.Or(ours.Names[side], theirs.Names[hostSide.Other()])
		}
		ours.Names, ours.Link.Consent = theirs.Names, store.Consent{}
		g.adopt(ours)
	})
	return kept, err
}
