package console

import (
	"slices"

	"rookery/core/backup"
	"rookery/core/store"
	"rookery/ui/internal/text"
)

// reported is what was last printed, so that it is not repeated.
type reported struct {
	room      store.Number
	notSaving bool
	damage    string
}

func warning(about string) string { return text.Format("console.warning", text.Args{"Text": about}) }

func (c *console) startupNotices() (lines []string) {
	if c.config.CrashLog != "" {
		lines = append(lines, warning(text.Crash(c.config.CrashLog)))
	}
	if err := c.CheckLibrary(); err != nil {
		lines = append(lines, warning(text.NoDailyBackup(err)))
	}
	if err := c.CheckRooms(); err != nil {
		lines = append(lines, warning(text.Explain(err)))
	}
	return append(lines, c.damageNotices()...)
}

// putNoticesFirst keeps a board from being seen before the warning that it is not saved.
func (c *console) putNoticesFirst() {
	c.pending = slices.Concat(c.savingNotices(), c.pending)
	if len(c.pending) > 0 {
		c.pending = slices.Concat(c.damageNotices(), c.pending)
		c.showRoomIfChanged()
	}
}

// savingNotices repeats the warning with every answer, but leaves an idle screen alone.
func (c *console) savingNotices() []string {
	failure, warned := c.Room.SaveError(), c.reported.notSaving
	c.reported.notSaving = failure != nil
	switch {
	case failure != nil && (!warned || len(c.pending) > 0):
		return []string{warning(text.NotSaving(failure) + " " + text.Get("console.type-export"))}
	case failure == nil && warned:
		return []string{text.Get("console.saved")}
	default:
		return nil
	}
}

func (c *console) damageNotices() []string {
	damages := store.Damages(c.Config.DataFolder)
	previous := c.reported.damage
	c.reported.damage = text.Damage(damages)
	if len(damages) == 0 || c.reported.damage == previous {
		return nil
	}
	notice := warning(c.reported.damage)
	switch {
	case c.finished: // The next launch tells it again, and can take an answer.
		return []string{notice}
	case !slices.ContainsFunc(damages, store.Damage.Restorable):
		_ = backup.DismissDamage(c.Config.DataFolder) // There is nothing to ask, and a failure only repeats the notice.
		return []string{notice}
	default:
		return []string{notice, text.Get("console.type-restore")}
	}
}
