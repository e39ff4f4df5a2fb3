package console

import (
	"rookery/core/board"
	"rookery/core/remote"
	"rookery/core/store"
	"rookery/ui/internal/text"
)

// No line here begins with a name, since whoever chose that could make it look like a line that scripts read.

// sharedState is what has been printed of a shared room, and the move that waits for the player's turn.
type sharedState struct {
	shown   store.Game
	status  remote.Status
	paused  bool
	premove *board.Request
}

// followShared prints what has changed in a shared room without being shown.
func (c *console) followShared() {
	c.showRemoteChange()
	before, now := c.shared.status, c.Remote.Status()
	c.shared.status = now
	c.showInvitation(before, now)
	c.showConnection(before, now)
	if now.Offer != before.Offer && !c.Room.Players().IsWatched() {
		c.sayUnlessEmpty(text.Offer(now.Offer, now.Offer.By == c.Room.PersonSide(), c.otherName()))
		if _, asked := c.Remote.Asked(); asked {
			c.say(text.Get("console.type-accept"))
		}
	}
	if c.Room.Players().IsShared() && c.Room.CanPause() && c.Room.Paused() != c.shared.paused {
		c.showClock()
	}
}

// showRemoteChange prints a board for the other computer's move, and then plays a premove.
func (c *console) showRemoteChange() {
	before, now := c.shared.shown, c.Room.Game()
	premove := c.shared.premove
	switch {
	case !now.Players.IsShared():
	case now.ID != before.ID:
		c.attempt(c.showOpenedGame)
	case now.Link.Takebacks != before.Link.Takebacks || now.Record.Len() < before.Record.Len():
		c.say(text.Get("console.taken-back"))
		c.attempt(c.showGame)
	case now.Record.Len() > before.Record.Len():
		c.sayMoves(&before, &now)
		c.attempt(c.showGame)
		if premove != nil && c.Room.Running() && !c.Room.OpponentToMove() {
			c.attempt(func() error { return andThen(c.Room.Move(*premove), c.showGame) })
		}
	case now.Record.Outcome() != before.Record.Outcome():
		c.attempt(c.showClockChange)
	default:
		return
	}
	c.shared.premove = nil
	if c.decided() && now.Players.HasOpponent() && c.Remote.Status().Phase == remote.Connected {
		c.say(text.Get("console.type-rematch"))
	}
}

func (c *console) sayMoves(before, now *store.Game) {
	for _, entry := range now.Record.Entries()[before.Record.Len():] {
		name := text.Get("remote.friend")
		if now.Players.IsWatched() {
			name = text.Side(entry.Mover)
		}
		c.say(text.Format("console.friend-plays", text.Args{
			"Name": name, "Move": entry.SAN, "From": entry.Move.From().String(), "To": entry.Move.Landing().String(),
		}))
	}
}

func (c *console) showInvitation(before, now remote.Status) {
	if invitation, hosting := c.Remote.Invitation(); hosting && now.Code != before.Code {
		c.say(invitationLine(invitation))
		if now.Phase == remote.Inviting {
			c.say(text.Format("console.waits-for-guest", text.Args{"Code": now.Code.Grouped()}))
		}
	}
	if words := text.Visitors(now); words != text.Visitors(before) && words != "" {
		c.say(words)
		if now.Locked() {
			c.say(text.Get("console.type-invite"))
		}
	}
}

func (c *console) showConnection(before, now remote.Status) {
	if game := c.Room.Game(); now.Phase == remote.Connected && before.Phase != remote.Connected {
		role := text.Format("console.you-play", text.Args{"Side": text.Side(c.Room.PersonSide())})
		if game.Players.IsWatched() {
			role = text.Get("remote.error.watching")
		}
		c.say(text.Format("console.connected", text.Args{"Players": playerNames(game.Names, game.Players)}) + " " + role)
	}
	words := text.Connection(now, c.otherName())
	switch {
	case words == "" || words == text.Connection(before, c.otherName()):
	case now.Phase == remote.Offline:
		c.say(warning(words), text.Get("console.type-resume"))
	case now.Phase == remote.Differs && now.Role != store.Host:
		c.say(warning(words), text.Get("console.type-adopt"))
	default:
		c.say(words)
	}
}

func (c *console) otherName() string {
	if c.Room.Players().IsWatched() {
		return text.Get("remote.host")
	}
	return text.Get("remote.friend")
}

func (c *console) sayUnlessEmpty(line string) {
	if line != "" {
		c.say(line)
	}
}
