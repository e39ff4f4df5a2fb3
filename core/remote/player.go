// Package remote plays the side of a room that is at another computer.
//
// Both computers keep the whole room, and each stores its own player's move before showing
// it. The host's copy decides the order of events and keeps the clocks. It is sent whole
// after every change. The guest checks that against its own copy, and sends what the host lacks.
//
// Only the goroutine that owns the room touches it. docs/protocol.md describes what is sent.
package remote

import (
	"context"
	"errors"
	"sync"

	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/room"
	"rookery/core/store"
)

// Config is what a Player works with.
type Config struct {
	Room *room.Room
	// Folder is the data folder.
	Folder string
	// Address is where a room listens. Empty is where it did before, and for a new room
	// every address of this computer, at DefaultPort if that is free.
	// With a loopback address, nothing is announced or looked for.
	Address string
	Now     clock.Source
	// Name returns what the player is called in a new room.
	Name func() string
	// Post has the goroutine that owns the room call a function. It may drop it at shutdown.
	Post func(func())
	// Changed is called when Status has changed.
	Changed func()
	// Received is called after the other computer has changed the game: by a move, a takeback, a result or a rematch.
	Received func()
	// Refused is called with each error of the room that no caller is waiting for.
	Refused func(error)
}

// endpoint is the host's or the guest's end of the open room's connection.
type endpoint interface {
	// gameID returns the game that it serves.
	gameID() store.ID
	// follow passes on a change of the room.
	follow()
	describe(*Status)
	propose(Offer)
	decline()
	// stop says goodbye, and frees the port at once.
	stop()
}

// Player connects the open room, if it is shared. It uses no network until a shared room is started, opened or joined.
type Player struct {
	config Config
	room   *room.Room

	end     endpoint
	lock    roomLock
	failure error
	// left is set if the other player left a game that is over.
	left bool

	followed progress
	status   Status
	// reopening is set while the game in progress is opened at launch.
	reopening bool
	// busy puts off following the room while it is being changed from here.
	busy, outdated bool
	// afterwards is called once the step in hand is complete.
	afterwards []func()

	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
}

// progress is compared to tell that the game has moved on.
type progress struct {
	game      store.ID
	plies     record.Ply
	takebacks int
	outcome   record.Outcome
	running   bool
}

func progressOf(r *room.Room) progress {
	return progress{r.Game().ID, r.Record().Len(), r.Link().Takebacks, r.Record().Outcome(), r.Running()}
}

// New returns a room's remote player. Call Follow after each change of the room, and Close at the end.
func New(config Config) *Player {
	p := &Player{config: config, room: config.Room}
	p.ctx, p.cancel = context.WithCancel(context.Background())
	return p
}

// Status returns where the connection stands.
func (p *Player) Status() Status { return p.status }

// Follow connects a shared room that has been started, opened or played in, sends its changes, and hangs up when it is left.
func (p *Player) Follow() {
	p.outdated = true
	p.run(func() {})
}

// Reopen is the room's Reopen. It connects the game only if the last run was killed while doing so.
func (p *Player) Reopen() error {
	p.reopening = true
	defer func() { p.reopening = false }()
	return p.room.Reopen()
}

// Connect goes on with a room that is Offline.
func (p *Player) Connect() {
	p.change(func() {
		if p.end == nil && p.needsNetwork() {
			p.connect()
		}
	})
}

// Disconnect stops all use of the network until Connect.
func (p *Player) Disconnect() { p.change(p.hangUp) }

// Close says goodbye, and returns when that has been sent or given up.
func (p *Player) Close() {
	p.hangUp()
	p.cancel()
	p.workers.Wait()
}

// change is run for a step after which the room has to be followed, whether or not it changed.
func (p *Player) change(step func()) {
	p.outdated = true
	p.run(step)
}

// run takes a step, follows the room until that changes it no more, and reports the status.
func (p *Player) run(step func()) {
	if p.busy {
		step()
		return
	}
	p.busy = true
	step()
	for p.outdated {
		p.outdated = false
		p.follow()
	}
	p.busy = false
	if now := p.describe(); now != p.status {
		p.status = now
		p.config.Changed()
	}
	calls := p.afterwards
	p.afterwards = nil
	for _, call := range calls {
		call()
	}
}

// call is change for a worker. It waits for the step, so that a peer can never queue up more than one.
func (p *Player) call(ctx context.Context, step func()) (done bool) {
	returned := make(chan struct{})
	if ctx.Err() == nil {
		p.config.Post(func() {
			if ctx.Err() != nil {
				return
			}
			before := progressOf(p.room)
			p.change(step)
			close(returned)
			if progressOf(p.room) != before {
				p.config.Received()
			}
		})
	}
	select {
	case <-returned:
		return true
	case <-ctx.Done():
		return false
	}
}

func (p *Player) follow() {
	before, now := p.followed, progressOf(p.room)
	p.followed = now
	if p.end != nil && (p.end.gameID() != now.game || p.room.Stopped()) {
		p.hangUp()
	}
	if now.game != before.game {
		p.failure, p.left = nil, false
	}
	if now != before && p.end == nil && p.needsNetwork() && (!p.reopening || p.room.Link().Live) {
		p.connect()
	}
	if p.room.Players().IsShared() && p.end == nil {
		p.pause()
	}
	if p.end != nil {
		p.end.follow()
	}
}

// needsNetwork is false for a game that both players have the result of, unless a kill came before either left.
func (p *Player) needsNetwork() bool {
	link := p.room.Link()
	if link.Role == "" {
		return p.room.Players().IsShared() && p.room.Running()
	}
	return !p.room.Stopped() && (link.Live || !link.Settled)
}

func (p *Player) connect() {
	link := p.room.Link()
	if link.Role == "" {
		link = newHostLink()
	}
	p.left, p.failure = false, p.lock.take(p.config.Folder, link)
	switch {
	case p.failure != nil:
	case link.Role == store.Host:
		p.failure = p.startHost(link)
	default:
		p.startGuest()
	}
	if p.failure != nil {
		p.lock.release()
	}
}

func (p *Player) hangUp() {
	end := p.end
	if end == nil {
		return
	}
	p.end = nil
	end.stop()
	err := p.room.Relink(end.gameID(), func(link *store.Link) { link.Live = false })
	if _, deleted := errors.AsType[*room.DeletedError](err); !deleted {
		p.report(err)
	}
	p.lock.release()
}

func (p *Player) describe() Status {
	link := p.room.Link()
	status := Status{Role: link.Role, Err: p.failure, Left: p.left, Decided: p.room.Record().Outcome().Decided(), Settled: link.Settled}
	if p.end != nil {
		p.end.describe(&status)
	} else if p.needsNetwork() {
		status.Phase = Offline
	}
	return status
}

// relink saves only if the link changes.
func (p *Player) relink(change func(*store.Link)) {
	link := p.room.Link()
	change(&link)
	if link != p.room.Link() {
		p.report(p.room.Relink(p.room.Game().ID, change))
	}
}

// pause stops a clock that is ticking. Nobody's time runs while the players are apart.
func (p *Player) pause() {
	if _, ticking := p.room.Clock().Ticking(); ticking {
		p.report(p.room.SetPaused(true))
	}
}

func (p *Player) report(err error) {
	if err != nil {
		p.config.Refused(err)
	}
}
