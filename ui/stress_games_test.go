package ui

import (
	"fmt"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

// chooseRoom picks one of those in view on the Games screen. If the filters or the order hide them all, it lists a new one alone.
func (s *stress) chooseRoom() bool {
	s.menu("games.title")
	if s.chooseRoomInView() {
		return true
	}
	s.startWithFriend(false)
	s.moveAsOffered() // A room without moves is not listed.
	s.goTo(screen.ListGames{Title: "One", Games: library.SetOf(library.RoomRef(s.Room.Game().ID))})
	return s.chooseRoomInView()
}

func (s *stress) chooseRoomInView() bool {
	s.settle()
	s.press("games.select-none") // While several are being picked, a click only adds one.
	numbers, err := s.storedRooms.Rooms()
	apptest.Must(s.t, err)
	return s.useAny(slices.DeleteFunc(s.controlsInView(), func(c control) bool {
		return !slices.ContainsFunc(numbers, func(n store.Number) bool { return strings.Contains(c.label, text.ListedRoom(n)+" ") })
	}))
}

func (s *stress) switchRooms() bool {
	before := s.Room.Game().ID
	if s.chooseRoom() && s.press("action.open") && s.Room.Game().ID != before {
		return true
	}
	s.startWithFriend(false)
	return false
}

func (s *stress) countRooms() int {
	numbers, err := s.storedRooms.Rooms()
	apptest.Must(s.t, err)
	return len(numbers)
}

func (s *stress) deleteRoom() bool {
	before := s.countRooms()
	return s.chooseRoom() && s.press("action.delete") && s.press("action.delete") && s.countRooms() < before
}

// randomPGN has games of random moves, and now and then a damaged one.
func (s *stress) randomPGN(games int) string {
	var pgn strings.Builder
	for range games {
		fmt.Fprintf(&pgn, "[White \"Ada\"]\n[Black \"Player %d\"]\n\n", s.random.Uint32())
		game := record.New(board.Start(board.Standard))
		for game.Len() < 10 && !game.OutcomeByRules().Decided() {
			var err error
			game, err = game.Play(oneOf(s, game.Current().AppendMoves(nil)).Request())
			apptest.Must(s.t, err)
		}
		for _, entry := range game.Entries() {
			pgn.WriteString(entry.SAN + " ")
		}
		pgn.WriteString(oneOf(s, []string{"*", "1-0", "0-1", "Ka9 *"}) + "\n\n")
	}
	return pgn.String()
}

func (s *stress) countGames() int { return s.storedListing(library.Query{}).Len() }

// importGames often goes on without waiting.
func (s *stress) importGames() bool {
	before, pgn := s.countGames(), s.randomPGN(1+s.random.IntN(4))
	s.gesture("drop a file", func() { s.drop(pgn) })
	if s.chance(2) {
		s.await("the import", func() bool { return !s.Imports.Status().Busy })
	}
	return s.countGames() > before
}

func (s *stress) cancelImport() bool {
	s.closeDialogs()
	s.drop(s.randomPGN(5))
	s.drop(s.randomPGN(5))
	s.press("action.cancel")
	s.await("the import", func() bool { return !s.Imports.Status().Busy })
	return s.Says(text.Get("import.stopped"))
}
