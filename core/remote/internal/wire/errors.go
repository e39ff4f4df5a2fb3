package wire

import (
	"errors"
	"fmt"
)

// VersionError reports a peer that speaks another version of the protocol.
type VersionError struct{ Theirs int }

func (e *VersionError) Error() string {
	return fmt.Sprintf("the other computer speaks version %d of the protocol, and this one version %d", e.Theirs, Version)
}

// Newer reports whether it is the other computer that has the later version.
func (e *VersionError) Newer() bool { return e.Theirs > Version }

// ProtocolError reports something that no Rookery sends.
type ProtocolError struct{ Cause error }

func (e *ProtocolError) Error() string {
	return "the other computer broke the protocol: " + e.Cause.Error()
}

// Violation returns a *ProtocolError.
func Violation(what string) error { return &ProtocolError{Cause: errors.New(what)} }

// UnreachableError reports that no room answered at an address.
type UnreachableError struct {
	Address string
	Cause   error
}

func (e *UnreachableError) Error() string {
	return fmt.Sprintf("no room at %s: %v", e.Address, e.Cause)
}

// Reason is why one side ends a connection, or lets none begin. It is an error too.
type Reason string

// The reasons.
const (
	Left       Reason = "left"
	WrongCode  Reason = "wrong-code"
	Locked     Reason = "locked"
	WrongKey   Reason = "wrong-key"
	Full       Reason = "full"
	Replaced   Reason = "replaced"
	BadMessage Reason = "bad-message"
)

func (r Reason) Error() string { return "the other computer hung up: " + string(r) }

func (r Reason) valid() bool {
	switch r {
	case Left, WrongCode, Locked, WrongKey, Full, Replaced, BadMessage:
		return true
	default:
		return false
	}
}
