package console

import (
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

// restoreAll answers both offers that there may be. A backup goes first, since unsaved work builds on it.
func (c *console) restoreAll(arguments []string) error {
	if !c.offer.Restorable() || c.needOffer() == nil {
		if err := c.restore(arguments); err != nil || !c.offer.Restorable() {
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
