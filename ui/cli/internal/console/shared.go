package console

import (
	"context"

	"rookery/core"
	"rookery/core/board"
	"rookery/core/remote"
	"rookery/core/store"
	"rookery/ui/internal/text"
)

// ShareError reports that --host or --join has failed.
type ShareError struct{ Cause error }

func (e *ShareError) Error() string { return e.Cause.Error() }

// hostOrJoin opens the game that the command line asks for, if any, before a line is read.
func (c *console) hostOrJoin(ctx context.Context) error {
	if c.config.PlayerName != "" {
		c.Report(c.SetName(c.config.PlayerName))
	}
	var err error
	switch {
	case c.config.Host != "":
		err = c.host()
	case c.config.Join != nil:
		err = c.join(ctx)
	default:
		return nil
	}
	if err != nil {
		return &ShareError{err}
	}
	c.followShared()
	c.putNoticesFirst()
	return nil
}

func (c *console) host() error {
	welcome := c.pending
	if err := c.start(nil); err != nil {
		return err
	}
	failure := c.Remote.Status().Err
	if failure != nil {
		c.pending = welcome
		_ = c.Room.Delete(c.Room.Game().ID) // At worst an empty room stays.
	}
	return failure
}

func (c *console) join(ctx context.Context) (err error) {
	if err := c.write(); err != nil {
		return err
	}
	answered := false
	cancel := c.Remote.Join(*c.config.Join, func(failure error) { answered, err = true, failure })
	defer cancel()
	for !answered {
		select {
		case deliver := <-c.posted:
			deliver()
		case <-ctx.Done():
			return nil
		}
	}
	return err
}

// awaitingFriend holds a script's next line until its premove has been played and the host has answered, unless the friend has left.
func (c *console) awaitingFriend() bool {
	status := c.Remote.Status()
	expected := status.Active() && status.Phase != remote.Differs && !status.Left
	return !c.config.Prompt && (status.Sending || expected && c.shared.premove != nil)
}

// premove keeps a move for the player's turn. Whether it is legal is found out then.
func (c *console) premove(request board.Request) error {
	position := c.Room.Record().Current()
	switch piece := position.PieceAt(request.From); {
	case c.Room.Players().IsWatched():
		return &remote.WatchingError{}
	case piece == board.NoPiece || piece.Color() == position.Turn() || !core.PremoveTargets(position, request.From).Has(request.To):
		return refuse("remote.its-turn", nil)
	}
	if c.shared.premove == nil {
		c.say(text.Get("console.premove"))
	} else {
		c.say(text.Get("console.premove-replaced"))
	}
	c.shared.premove = &request
	return nil
}

func (c *console) accept([]string) error {
	if offer, asked := c.Remote.Asked(); asked {
		return c.Remote.Propose(offer.Kind)
	}
	if status := c.Remote.Status(); status.Phase != remote.Differs || status.Role == store.Host {
		return refuse("console.nothing-to-accept", nil)
	}
	kept, err := c.Remote.AdoptHostsGame()
	if err != nil {
		return err
	}
	c.say(text.Format("remote.kept", text.Args{"Room": kept.String()}))
	return c.showGame()
}

func (c *console) rematch([]string) error {
	switch {
	case !c.Room.Record().Exists():
		return &core.NotStartedError{}
	case c.Room.Players().IsShared():
		return c.Remote.Propose(remote.Rematch)
	default:
		return andThen(c.Rematch(c.Room.Game()), c.showOpenedGame)
	}
}

func (c *console) invite([]string) error {
	if _, hosting := c.Remote.Invitation(); !hosting {
		return refuse("console.not-hosting", nil)
	}
	c.Remote.NewCode()
	return nil
}
