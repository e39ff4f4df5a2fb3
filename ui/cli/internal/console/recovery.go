package console

import (
	"context"
	"slices"
	"strings"

	"rookery/core"
	"rookery/core/backup"
	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/text"
)

// recoveryNotices offers the work that an earlier run could not save.
func (c *console) recoveryNotices() []string {
	c.offer = c.Recovery.Offer()
	switch words := text.RecoveryOffer(c.offer); {
	case words == "":
		return nil
	case c.offer.Restorable():
		return []string{warning(words), text.Get("recovery.type-restore")}
	default:
		return []string{warning(words), text.Get("recovery.type-discard")}
	}
}

// restore restores the backup, the unsaved work, or both. The backup goes first, since unsaved work builds on it.
func (c *console) restore([]string) error {
	if !c.offer.Restorable() || c.needRestorableBackup() == nil {
		if err := c.restoreBackup(); err != nil || !c.offer.Restorable() {
			return err
		}
	}
	err := c.RestoreUnsaved(c.offer)
	c.offer = c.Recovery.Offer()
	if err == nil {
		c.say(text.Get("recovery.restored"))
	}
	return err
}

func (c *console) discard([]string) error {
	if text.RecoveryOffer(c.offer) == "" {
		return refuse("recovery.nothing", nil)
	}
	err := c.offer.Discard()
	c.offer = c.Recovery.Offer()
	if err == nil {
		c.say(text.Get("recovery.discarded"))
	}
	return err
}

// export needs no database, so it works when saving does not.
func (c *console) export([]string) error {
	games, open := c.Room.Unsaved(), c.Room.Game()
	if c.Room.Record().Exists() && !slices.ContainsFunc(games, func(g store.Game) bool { return g.ID == open.ID }) {
		games = append(games, open)
	}
	if len(games) == 0 {
		return &core.NotStartedError{}
	}
	return c.showPGN(games)
}

func (c *console) showPGN(games []store.Game) error {
	var pgn strings.Builder
	if err := library.Export(&pgn, games...); err != nil {
		return err
	}
	c.say(strings.TrimSuffix(pgn.String(), "\n"))
	return nil
}

func (c *console) restoreBackup() error {
	if err := c.needRestorableBackup(); err != nil {
		return err
	}
	restored, err := backup.RestoreFromDaily(context.Background(), c.Config.DataFolder)
	if err == nil {
		c.say(text.Restored(restored))
	}
	return err
}

func (c *console) decline([]string) error {
	if _, asked := c.Remote.Asked(); asked {
		c.Remote.Decline()
		return nil
	}
	if err := c.needRestorableBackup(); err != nil {
		return err
	}
	err := backup.DismissDamage(c.Config.DataFolder)
	if err == nil {
		c.say(text.Get("console.declined"))
	}
	return err
}

func (c *console) needRestorableBackup() error {
	if !slices.ContainsFunc(store.Damages(c.Config.DataFolder), store.Damage.Restorable) {
		return refuse("console.no-offer", nil)
	}
	return nil
}
