package text

import (
	"strconv"
	"time"

	"rookery/core/clock"
	"rookery/core/room"
	"rookery/core/store"
)

//nolint:errorlint // Explain does the unwrapping.
func (c *Catalogue) explainStorage(err error) string {
	switch e := err.(type) {
	case *store.NumberError:
		return c.Format("room.number", Args{"Text": Quote(e.Text)})
	case *store.NoGameError:
		return c.Format("room.empty", roomArgs(e.Room))
	case *store.TakenError:
		return c.Format("room.taken", roomArgs(e.Room))
	case *store.StaleError:
		return c.Format("room.stale", roomArgs(e.Room))
	case *room.BehindError:
		return c.Format("room.behind", roomArgs(e.Room))
	case *room.GoneError:
		return c.Get("room.gone")
	case *store.UnreadableError:
		return c.Format("room.unreadable", Args{"Room": e.Room.String(), "Cause": OneLine(e.Cause.Error())})
	case *store.AccessError:
		return c.Format(troubleKeys[e.Trouble], Args{"Path": OneLine(e.Path), "Cause": OneLine(e.Cause.Error())})
	case *clock.AllowanceError:
		if e.Increment {
			return c.Format("input.increment", Args{"Text": Quote(e.Text)})
		}
		return c.Format("input.minutes", Args{"Text": Quote(e.Text)})
	}
	return ""
}

var troubleKeys = map[store.Trouble]Key{
	store.DiskFull:   "trouble.full",
	store.Unwritable: "trouble.unwritable",
	store.Busy:       "trouble.busy",
	store.TooNew:     "trouble.too-new",
	store.Failing:    "trouble.failing",
}

func roomArgs(n store.Number) Args { return Args{"Room": n.String()} }

// Room returns "Room 12".
func Room(n store.Number) string { return Format("room", roomArgs(n)) }

// NotSaving warns that the game is not being saved, and says why.
func NotSaving(cause error) string { return Get("storage.not-saving") + " " + Explain(cause) }

// ListedRoom is Room for a game that may be waiting for its number.
func ListedRoom(n store.Number) string {
	if n == 0 {
		return Get("room.unsaved")
	}
	return Room(n)
}

// Damage says what became of the database, and what there is to restore.
func Damage(d store.Damage) string {
	told := Format("storage.damaged", Args{"Path": OneLine(d.Folder)})
	if d.Missing {
		told = Get("storage.missing")
	}
	if d.Readable {
		told += " " + Get("storage.readable")
	}
	if d.Backup.IsZero() {
		return told + " " + Get("storage.no-backup")
	}
	return told + " " + Format("storage.backup", Args{"Date": d.Backup.Format(time.DateOnly)})
}

// Restored says how many games came back, and whether any may be missing.
func Restored(r store.Restored) string {
	told := Format("storage.restored", Args{"Count": strconv.Itoa(r.Games)})
	if r.Incomplete {
		return told + " " + Get("storage.incomplete")
	}
	return told
}

// Crash mentions the log that a crash has left.
func Crash(path string) string { return Format("storage.crashed", Args{"Path": OneLine(path)}) }
