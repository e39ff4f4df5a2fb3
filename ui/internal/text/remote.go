package text

import (
	"errors"
	"strconv"
	"syscall"

	"rookery/core/remote"
	"rookery/core/room"
	"rookery/core/store"
)

//nolint:errorlint // Explain does the unwrapping.
func (c *Catalogue) explainRemote(err error) string {
	switch e := err.(type) {
	case *remote.CodeError:
		return c.Format("remote.error.code", Args{"Text": Quote(e.Text)})
	case *remote.InvitationError:
		return c.Format("remote.error.invitation", Args{"Text": Quote(e.Text)})
	case *remote.AddressError:
		return c.Format("remote.error.address", Args{"Text": Quote(e.Text)})
	case *remote.ListenError:
		if errors.Is(e.Cause, syscall.EADDRINUSE) {
			return c.Format("remote.error.port-taken", Args{"Address": OneLine(e.Address)})
		}
		return c.Format("remote.error.listen", Args{"Address": OneLine(e.Address), "Cause": OneLine(e.Cause.Error())})
	case *remote.UnreachableError:
		return c.Format("remote.error.unreachable", Args{"Address": OneLine(e.Address)})
	case *remote.VersionError:
		if e.Newer() {
			return c.Format("remote.error.newer", Args{"Version": strconv.Itoa(e.Theirs)})
		}
		return c.Format("remote.error.older", Args{"Version": strconv.Itoa(e.Theirs)})
	case *remote.ProtocolError:
		return c.Get("remote.error.protocol")
	case remote.Reason:
		return c.Get("remote.reason." + Key(e))
	case *remote.InUseError:
		return c.Get("remote.error.in-use")
	case *remote.OwnRoomError:
		return c.Get("remote.error.own-room")
	case *room.SharedError:
		return c.Get("remote.error.consent")
	case *remote.NotConnectedError:
		return c.Get("remote.error.not-connected")
	case *remote.WatchingError:
		return c.Get("remote.error.watching")
	case *remote.OfferError:
		return c.Get("remote.error.offer")
	}
	return ""
}

// Connection says what keeps a shared room from going on, or is empty. Other is the name of the player at the other end.
func Connection(status remote.Status, other string) string {
	name := Args{"Name": other}
	switch phase := status.Phase; {
	case phase == remote.Offline && status.Err != nil:
		return Explain(status.Err)
	case phase == remote.Offline:
		return Get("remote.offline")
	case phase == remote.Differs && status.Role == store.Host:
		return Format("remote.differs-host", name)
	case phase == remote.Differs:
		return Get("remote.differs")
	case phase == remote.Waiting && status.Err != nil:
		return Explain(status.Err) + " " + Get("remote.still-trying")
	case phase == remote.Waiting && status.Settled:
		return Format("remote.away", name)
	case phase == remote.Waiting && status.Decided:
		return Format("remote.result-waits", name)
	case phase == remote.Waiting && status.Left:
		return Format("remote.left", name)
	case phase == remote.Waiting:
		return Format("remote.waiting", name)
	case phase == remote.Connected && status.GuestAway:
		return Get("remote.guest-away")
	case phase == remote.Connected && status.Helped && status.Offer.Kind == "":
		return Format("remote.helped", name)
	case phase == remote.Idle && status.Left:
		return Format("remote.gone", name)
	default:
		return ""
	}
}

// Visitors tells a host of those who have been turned away, or is empty.
func Visitors(status remote.Status) string {
	switch {
	case status.Locked():
		return Format("remote.locked", Args{"Count": Number(status.WrongCodes)})
	case status.OtherVersion != nil:
		return Get("remote.visitor") + " " + Explain(status.OtherVersion)
	case status.WrongCodes > 0:
		return Format("remote.wrong-codes", Args{"Count": Number(status.WrongCodes), "Most": Number(remote.MostWrongCodes)})
	default:
		return ""
	}
}

// Offer says where an offer stands for the player who made it, or what it asks of the other. It is empty if there is nothing to say.
func Offer(offer remote.Offer, own bool, other string) string {
	name := Args{"Name": other}
	switch {
	case offer.Kind == "", offer.Declined && !own:
		return ""
	case offer.Declined:
		return Format("remote.declined."+Key(offer.Kind), name)
	case own:
		return Get("remote.offered." + Key(offer.Kind))
	default:
		return Format("remote.asks."+Key(offer.Kind), name)
	}
}
