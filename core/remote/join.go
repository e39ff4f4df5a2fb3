package remote

import (
	"context"
	"errors"
	"slices"

	"rookery/core/remote/internal/nearby"
	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

// Version is that of the protocol.
const Version = wire.Version

// NearbyRoom is a room that has announced itself.
type NearbyRoom = nearby.Room

// Browser returns a function that lists the rooms nearby, but for the one hosted here. That takes most of a second, and any goroutine may call it.
func (p *Player) Browser() func(context.Context) []NearbyRoom {
	own, confined := p.hostedShare(), isLoopback(p.config.Address)
	return func(ctx context.Context) []NearbyRoom {
		if confined {
			return nil
		}
		return slices.DeleteFunc(nearby.Browse(ctx), func(room NearbyRoom) bool { return room.Share == own })
	}
}

func (p *Player) hostedShare() store.ShareID {
	if _, hosting := p.end.(*host); hosting {
		return p.room.Link().Share
	}
	return ""
}

// Join opens the room that an invitation leads to, as its second player or, if it has one, as a watcher. A room
// that was joined before goes on where it was. The open room stays until then. Done is called unless it is cancelled first.
func (p *Player) Join(invitation Invitation, done func(error)) (cancel func()) {
	g, known, own := p.newGuest(), p.joinedRooms(), p.hostedShare()
	g.joined = done
	p.workers.Go(func() {
		l, err := answerInvitation(g.ctx, invitation, known, own)
		if err != nil {
			g.call(g.ctx, func() { g.lost(err) })
			return
		}
		g.serve(l)
		g.keepConnected()
	})
	return func() {
		if g.game == "" {
			g.stop()
		}
	}
}

// answerInvitation prefers a key that is stored here, since the code would now lead to a watcher's place.
func answerInvitation(ctx context.Context, invitation Invitation, known map[store.ShareID]store.LinkedGame, own store.ShareID) (*line, error) {
	host, err := wire.Reach(ctx, invitation.Addresses, invitation.Share)
	if err != nil {
		return nil, err
	}
	if host.Share == own {
		host.Close()
		return nil, &OwnRoomError{}
	}
	if earlier, found := known[host.Share]; found {
		l, err := enter(ctx, host, passOf(earlier.Link))
		if !errors.Is(err, wire.WrongKey) {
			return l, err
		}
		host, err = wire.Reach(ctx, []string{host.Address}, host.Share)
		if err != nil {
			return nil, err
		}
	}
	return enter(ctx, host, wire.Pass{Entry: wire.ByCode, Secret: string(invitation.Code)})
}

// openJoined opens or makes the room of the first state.
func (g *guest) openJoined() error {
	game := g.line.theirs
	earlier, known := g.joinedRooms()[game.Link.Share]
	g.hangUp()
	err := g.lock.take(g.config.Folder, game.Link)
	switch {
	case err != nil:
	case known && earlier.Link.Key == game.Link.Key:
		err = g.room.Open(earlier.ID)
	default:
		if _, hostSide := game.Players.Opponent(); !game.Players.IsWatched() {
			game.Names[hostSide.Other()] = g.config.Name()
		}
		err = g.room.Add(game)
	}
	if err != nil {
		g.lock.release()
		return err
	}
	g.game, g.end, g.failure, g.left = g.room.Game().ID, g, nil, false
	g.relink(func(link *store.Link) { link.Address, link.Live = game.Link.Address, true })
	g.finishJoin(nil)
	return nil
}

// finishJoin tells the caller afterwards, when the room and the status are what it will see.
func (g *guest) finishJoin(err error) {
	g.afterwards = append(g.afterwards, func() { g.joined(err) })
}
