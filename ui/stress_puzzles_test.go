package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/core/train/puzzles"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

// addedPuzzles waits for the jobs, and reports whether a source is stored.
func (s *stress) addedPuzzles(source string) bool {
	s.await("the jobs", func() bool {
		_, busy := s.Jobs.Status()
		return !busy
	})
	sources, err := s.storedGames.PuzzleSources()
	apptest.Must(s.t, err)
	return slices.ContainsFunc(sources, func(stored store.PuzzleSource) bool { return stored.Name == source })
}

// tryImportedPuzzle varies a pawn, since a puzzle that is known already is not added.
func (s *stress) tryImportedPuzzle() bool {
	id := s.newName("mate")
	ranks := []string{"7k", "5ppp", "8", "8", "8", "8", "8", "R5K1"}
	ranks[2+s.random.IntN(5)] = oneOf(s, []string{"1P6", "2P5", "3P4", "4P3", "5P2", "6P1", "7P"})
	path := filepath.Join(s.t.TempDir(), id+".csv")
	apptest.Must(s.t, os.WriteFile(path, fmt.Appendf(nil, "%s,%s b - - 0 1,h8g8 a1a8,900,0,0,0,mate\n", id, strings.Join(ranks, "/")), 0o600))
	s.gesture("drop a puzzle", func() { s.window.imports.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)}) })
	if !s.addedPuzzles(id+".csv") || !s.openTrain("puzzles.title") || !s.pressCard(id+".csv") {
		return false
	}
	s.settle()
	before, move := len(s.storedAttempts("puzzle ")), oneOf(s, []string{"Ra8", "Ra7"})
	s.typeLine(move)
	s.settle()
	added := s.storedAttempts("puzzle ")[before:]
	if len(added) > 0 && !strings.Contains(added[0].Exercise, id) || !s.hasBoard() {
		return false // A failed puzzle has come back first, or this one was tried before.
	}
	s.wantOneAttempt(added, move == "Ra8")
	return true
}

// runStreak lets the time run out, perhaps while a move is being judged.
func (s *stress) runStreak() bool {
	if !s.openTrain("puzzles.title") || !s.press("streak.title") {
		return false
	}
	s.settle()
	moved := s.moveAsOffered()
	s.gesture("the streak's time passes", func() { s.Sleep(puzzles.StreakTime) })
	s.settle()
	if s.hasBoard() {
		s.t.Fatal("the streak has outlasted its time")
	}
	return moved
}

func (s *stress) minePuzzles() bool {
	if !s.startWithFriend(false) {
		return false
	}
	for move := range strings.FieldsSeq("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7") {
		s.typeLine(move)
	}
	name := s.newName("Traps")
	_, err := s.Library.Collect(library.Collection(name), []library.GameRef{library.RoomRef(s.Room.Game().ID)})
	apptest.Must(s.t, err)
	return s.openTrain("puzzles.title") && s.press("puzzles.add") &&
		s.pressLabel(text.Format("puzzles.mine-collection", text.Args{"Name": name})) && s.addedPuzzles(name)
}
