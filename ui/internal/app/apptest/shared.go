package apptest

import (
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
	"rookery/core/remote"
	"rookery/core/room"
)

// Host starts a Standard game as White, for a friend on loopback.
func (p *Program) Host(control clock.Control) remote.Invitation {
	p.t.Helper()
	Must(p.t, p.Room.Start(room.Plan{Start: board.Start(board.Standard), Control: control, Players: record.Against(record.Player{Kind: record.Remote}, board.Black)}))
	invitation, _ := p.Remote.Invitation()
	return invitation
}

// Join has the program join the room that another hosts, and waits until it is connected.
func (p *Program) Join(host *Program) {
	p.t.Helper()
	invitation, _ := host.Remote.Invitation()
	p.Remote.Join(invitation, func(err error) { Must(p.t, err) })
	p.Until(host, func() bool {
		return p.Remote.Status().Phase == remote.Connected && host.Remote.Status().Phase == remote.Connected
	})
}

// Play makes a move, as typed.
func (p *Program) Play(typed string) {
	p.t.Helper()
	move, err := p.Room.Record().Current().ParseTyped(typed)
	Must(p.t, err)
	Must(p.t, p.Room.Move(move.Request()))
}

// Until lets through what arrives at this program and at another, until a condition holds.
func (p *Program) Until(other *Program, done func() bool) {
	p.t.Helper()
	for expired := time.After(timeout); !done(); {
		select {
		case deliver := <-p.Script.posted:
			deliver()
		case deliver := <-other.Script.posted:
			deliver()
		case <-expired:
			p.t.Fatalf("it never came about, with %+v and %+v", p.Remote.Status(), other.Remote.Status())
		}
	}
}
