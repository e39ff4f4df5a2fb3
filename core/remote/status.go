package remote

import (
	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

// Phase is how far the open room is connected.
type Phase uint8

// The phases.
const (
	// Idle uses no network, and needs none: the room is not shared, or stopped, or over for both players.
	Idle Phase = iota
	// Offline uses no network until Connect, or a move.
	Offline
	// Inviting waits for someone to join.
	Inviting
	// Waiting has lost the other computer, or not yet reached it, and goes on trying.
	Waiting
	// Connected has the same game as the other computer.
	Connected
	// Differs has reached the other computer, and the two copies disagree. Neither is changed until AdoptHostsGame.
	Differs
)

// Status is all that is shown of the connection.
type Status struct {
	Role  store.Role
	Phase Phase
	// Err says why it is Offline, or why the last try failed if there is more to that than no answer.
	Err error
	// Left is set if the other player went on purpose.
	Left bool
	// Decided is set once the game is over, and Settled once both players are known to have the result.
	Decided, Settled bool
	// Sending is set while the host has yet to answer something that the guest did.
	Sending bool
	// GuestAway tells a watcher that the host is without its guest.
	GuestAway bool
	// Helped is set if the other player has had an engine look at the game while it was stopped.
	Helped   bool
	Offer    Offer
	Watchers int

	// These are the host's. OtherVersion is the last visitor that spoke another version, if any.
	Code         Code
	WrongCodes   int
	OtherVersion *VersionError
}

// Locked reports whether the code lets nobody in any more. Those who have joined can still come back.
func (s Status) Locked() bool { return s.WrongCodes >= MostWrongCodes }

// Active reports whether the network is in use.
func (s Status) Active() bool { return s.Phase > Offline }

// Offer is the last proposal of either player. The zero Offer is none.
type Offer = wire.Offer

// OfferKind is something that takes both players.
type OfferKind = wire.OfferKind

// The kinds of offer.
const (
	Draw     = wire.Draw
	Takeback = wire.Takeback
	Pause    = wire.Pause
	Resume   = wire.Resume
	Rematch  = wire.Rematch
)
