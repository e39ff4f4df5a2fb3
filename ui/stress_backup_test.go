package ui

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"rookery/core/store"
	"rookery/ui/internal/app/apptest"
)

// madeBackup is a file, and the rooms that it must have.
type madeBackup struct {
	path  string
	rooms []store.Summary
}

func (s *stress) backUp() bool {
	made := madeBackup{filepath.Join(s.t.TempDir(), "all.db"), s.storedSummaries()}
	if !s.menu("menu.back-up") {
		return false
	}
	folder, name := s.Fields()[0], s.Fields()[1]
	folder.SetText(filepath.Dir(made.path))
	name.SetText(filepath.Base(made.path))
	s.press("action.save")
	s.settle()
	_, err := os.Stat(made.path)
	apptest.Must(s.t, err)
	s.backups = append(s.backups, made)
	return true
}

// restore takes any earlier backup, so that it meets rooms that have been played on, taken back or deleted since.
func (s *stress) restore() bool {
	if len(s.backups) == 0 && !s.backUp() {
		return false
	}
	s.deleteRoom()
	made := oneOf(s, s.backups)
	if !s.menu("menu.restore") || !s.fillFocused(made.path) {
		return false
	}
	s.key(fyne.KeyReturn)
	s.await("the restore", func() bool { return s.settled() && !s.Restoring() })
	for _, room := range made.rooms {
		if _, found := s.storedRoom(room.ID); !found {
			s.t.Fatalf("room %v has not come back", room.Room)
		}
	}
	return len(made.rooms) > 0
}
