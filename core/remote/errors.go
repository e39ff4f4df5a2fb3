package remote

import (
	"fmt"

	"rookery/core/remote/internal/wire"
)

// These come from the connection.
type (
	// VersionError reports a peer that speaks another version of the protocol.
	VersionError = wire.VersionError
	// ProtocolError reports something that no Rookery sends.
	ProtocolError = wire.ProtocolError
	// UnreachableError reports that no room answered at an address.
	UnreachableError = wire.UnreachableError
	// Reason is why the other computer hung up.
	Reason = wire.Reason
)

// CodeError reports a text that is not six digits.
type CodeError struct{ Text string }

func (e *CodeError) Error() string { return fmt.Sprintf("%q is not a code of six digits", e.Text) }

// InvitationError reports a text that holds no invitation.
type InvitationError struct{ Text string }

func (e *InvitationError) Error() string { return fmt.Sprintf("%q is not an invitation", e.Text) }

// AddressError reports a text that is not ADDRESS:PORT.
type AddressError struct{ Text string }

func (e *AddressError) Error() string { return fmt.Sprintf("%q is not an address and a port", e.Text) }

// ListenError reports that a room cannot be hosted at an address.
type ListenError struct {
	Address string
	Cause   error
}

func (e *ListenError) Error() string { return fmt.Sprintf("hosting at %s: %v", e.Address, e.Cause) }

// InUseError reports a room that another copy of the program has connected.
type InUseError struct{}

func (*InUseError) Error() string { return "another copy of the program has this room connected" }

// OwnRoomError refuses to join the room that this program is hosting.
type OwnRoomError struct{}

func (*OwnRoomError) Error() string { return "this program hosts that room" }

// NotConnectedError refuses an offer that the other player could not answer.
type NotConnectedError struct{}

func (*NotConnectedError) Error() string { return "the other player is not connected" }

// WatchingError refuses what only a player may do.
type WatchingError struct{}

func (*WatchingError) Error() string { return "this game is only watched here" }

// OfferError refuses an offer that does not fit the game, such as a rematch before its end.
type OfferError struct{ Kind OfferKind }

func (e *OfferError) Error() string { return fmt.Sprintf("no %s is possible now", e.Kind) }
