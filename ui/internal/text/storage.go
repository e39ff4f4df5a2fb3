package text

import (
	"rookery/core/backup"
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
	case *room.ReloadedError:
		return c.Format("room.behind", roomArgs(e.Room))
	case *room.DeletedError:
		return c.Get("room.gone")
	case *store.UnreadableError:
		return c.Format("room.unreadable", Args{"Room": e.Room.String(), "Cause": OneLine(e.Cause.Error())})
	case *store.NotABackupError:
		return c.Format("backup.not-one", Args{"Path": OneLine(e.Path)})
	case *backup.ExistsError:
		return c.Format("backup.exists", Args{"Path": OneLine(e.Path)})
	case *backup.ReservedError:
		return c.Format("backup.reserved", Args{"Path": OneLine(e.Path)})
	case *backup.NoFolderError:
		return c.Format("export.no-folder", Args{"Text": Quote(e.Folder)})
	case *store.AccessError:
		return c.Format(accessKeys[e.Problem], Args{"Path": OneLine(e.Path), "Cause": OneLine(e.Cause.Error())})
	case *clock.AllowanceError:
		if e.Increment {
			return c.Format("input.increment", Args{"Text": Quote(e.Text)})
		}
		return c.Format("input.minutes", Args{"Text": Quote(e.Text)})
	}
	return ""
}

var accessKeys = map[store.AccessProblem]Key{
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

// Crash mentions the log that a crash has left.
func Crash(path string) string { return Format("storage.crashed", Args{"Path": OneLine(path)}) }
