package text

import (
	"slices"
	"strings"
	"time"

	"rookery/core/backup"
	"rookery/core/recovery"
	"rookery/core/store"
)

// Damage says what became of each database, and what there is to restore.
func Damage(damages []store.Damage) string {
	var parts []string
	for i, d := range damages {
		parts = append(parts, damagedFile(d))
		if len(d.Unreadable) > 0 {
			rooms := make([]string, len(d.Unreadable))
			for i, room := range d.Unreadable {
				rooms[i] = room.String()
			}
			parts = append(parts, Format("damage.rooms", Args{"List": shortList(rooms)}))
		}
		if d.Backup.IsZero() {
			parts = append(parts, Get("damage.no-backup"), reimport(d.Imports))
		} else if i == len(damages)-1 || !damages[i+1].Backup.Equal(d.Backup) {
			parts = append(parts, Format("damage.backup", Args{"Date": d.Backup.Format(time.DateOnly)}))
		}
	}
	return sentences(parts...)
}

func damagedFile(d store.Damage) string {
	path := Args{"Path": OneLine(d.Folder)}
	switch {
	case d.Library && d.Missing:
		return Get("damage.library-missing")
	case d.Library:
		return Format("damage.library", path)
	case d.Missing:
		return Get("damage.games-missing")
	default:
		return Format("damage.games", path)
	}
}

// Restored says what came back, and what may still be missing.
func Restored(r backup.Restored) string {
	var parts []string
	work := r.Notes + r.Reviews + r.Attempts
	switch {
	case r.Games+work+r.Puzzles > 0 || r.Incomplete:
		parts = append(parts, Format("restore.games", Args{"Count": Number(r.Games)}))
	default:
		parts = append(parts, Get("restore.nothing"))
	}
	if work > 0 {
		parts = append(parts, Format("restore.work", Args{"Notes": Number(r.Notes), "Reviews": Number(r.Reviews), "Attempts": Number(r.Attempts)}))
	}
	if r.Puzzles > 0 {
		parts = append(parts, Count("puzzles.added", r.Puzzles))
	}
	if r.Incomplete {
		parts = append(parts, Get("restore.incomplete"))
	} else if r.AfterDamage {
		parts = append(parts, Get("restore.after-damage"))
	}
	return sentences(append(parts, reimport(r.Reimport))...)
}

// NoDailyBackup warns that the daily backup fails, and says why.
func NoDailyBackup(cause error) string { return Get("backup.failing") + " " + Explain(cause) }

func reimport(files []string) string {
	if len(files) == 0 {
		return ""
	}
	return Format("restore.reimport", Args{"List": shortList(files)})
}

func shortList(items []string) string {
	const most = 12
	if len(items) > most {
		items = append(items[:most:most], "…")
	}
	return OneLine(strings.Join(items, ", "))
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(sentence string) bool { return sentence == "" }), " ")
}

// Replaced says how many stored games an import has replaced.
func Replaced(games int) string { return Format("import.replaced", Args{"Count": Number(games)}) }

// RecoveryOffer says what an earlier run could not save. It is empty if there is nothing.
func RecoveryOffer(offer recovery.Offer) string {
	var parts []string
	if offer.Games > 0 {
		parts = append(parts, Count("recovery.games", offer.Games))
	}
	if offer.Studies > 0 {
		parts = append(parts, Count("recovery.studies", offer.Studies))
	}
	if offer.Attempts > 0 {
		parts = append(parts, Get("recovery.practice"))
	}
	for _, path := range offer.Damaged {
		parts = append(parts, Format("recovery.damaged", Args{"Path": OneLine(path)}))
	}
	return sentences(parts...)
}

// RecoveryKept says where unsaved work is, and when it comes back.
func RecoveryKept(folder string) string {
	return Format("recovery.kept", Args{"Folder": OneLine(folder)})
}
