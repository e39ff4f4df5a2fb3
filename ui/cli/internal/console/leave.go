package console

import (
	"cmp"
	"errors"
	"slices"

	"rookery/ui/internal/app"
	"rookery/ui/internal/text"
)

// leave prints the games that could not be saved, since after end or a signal
// it is too late to ask for them.
func (c *console) leave() error {
	c.finished = true
	err := c.Close()
	if unsaved, ok := errors.AsType[*app.UnsavedError](err); ok {
		if unsaved.KeptIn != "" {
			c.say(text.RecoveryKept(unsaved.KeptIn))
		}
		err = errors.Join(err, c.showPGN(unsaved.Games))
	} else {
		c.pending = slices.Concat(c.savingNotices(), c.pending)
		if len(c.pending) > 0 {
			c.showRoomIfChanged()
		}
	}
	c.say(c.damageNotices()...) // Closing makes the backup, which checks every page.
	return cmp.Or(err, c.write())
}
