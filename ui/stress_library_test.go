package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func (s *stress) storedListing(query library.Query) library.Listing {
	listing, err := s.storedGames.List(s.t.Context(), query)
	apptest.Must(s.t, err)
	return listing
}

// enterScoresheet has a slip in its third move, after which the rest must wait.
func (s *stress) enterScoresheet() bool {
	black := s.newName("Visitor")
	if !s.menu("details.new-game") || !s.fill("details.white", "Host") || !s.fill("details.black", black) ||
		!s.press("details.neither") || !s.press("details.enter-moves") {
		return false
	}
	s.settle()
	s.typeLine("1. e4 e5 2. Nf4 Nc6 3. Bb5")
	s.Flush()
	if found := s.storedListing(library.Query{Text: black}); found.Len() != 1 || found.Game(0).Plies != 2 || !found.Game(0).Stopped {
		s.t.Fatalf("%d games of %s are stored, or not with moves that wait", found.Len(), black)
	}
	return true
}

func (s *stress) correctMove() bool {
	if !s.enterScoresheet() {
		return false
	}
	s.typeLine("Nf3")
	if stored := s.storedStudy(); len(mainLine(stored.Tree())) != 5 || stored.Summary().Stopped {
		s.t.Fatalf("the corrected game is %+v", stored.Summary())
	}
	return true
}

// submitForRoom opens a dialog for any room, fills in one field and saves.
func (s *stress) submitForRoom(tile, hint text.Key, typed string) bool {
	if !s.chooseRoom() || !s.press(tile) {
		return false
	}
	s.settle()
	saved := s.fill(hint, typed) && s.press("action.save")
	s.settle()
	return saved
}

func (s *stress) storedSummaries() []store.Summary {
	rooms, err := s.storedRooms.Summaries()
	apptest.Must(s.t, err)
	return rooms
}

func (s *stress) editDetails() bool {
	event := s.newName("Open")
	if !s.submitForRoom("details.tile", "details.event-hint", event) {
		return false
	}
	if !slices.ContainsFunc(s.storedSummaries(), func(room store.Summary) bool {
		game, _ := s.storedRoom(room.ID)
		stored, err := s.storedGames.Open(library.RoomRef(room.ID), func(store.ID) (store.Game, error) { return game, nil })
		apptest.Must(s.t, err)
		return stored.Tree().Tags.Get("Event") == event
	}) {
		s.t.Fatalf("no stored room has the event %s", event)
	}
	return true
}

func (s *stress) collectGame() bool {
	name := s.newName("Best")
	if !s.submitForRoom("collection.tile", "collection.new", name) {
		return false
	}
	if !slices.ContainsFunc(s.storedSummaries(), func(room store.Summary) bool {
		holding, err := s.storedGames.CollectionsHolding([]library.GameRef{library.RoomRef(room.ID)})
		apptest.Must(s.t, err)
		return holding[library.Collection(name)]
	}) {
		s.t.Fatalf("no stored room is in %s", name)
	}
	return true
}

func (s *stress) nameStudy() bool {
	name := s.newName("Ideas")
	if !s.menu("study.analysis") || !s.moveAsOffered() || !s.press("keep.keep") && !s.press("action.rename") || !s.fill("keep.name", name) {
		return false
	}
	s.key(fyne.KeyReturn)
	s.Flush()
	if found := s.storedListing(library.Query{Text: name}); found.Len() != 1 {
		s.t.Fatalf("%d stored studies are called %s", found.Len(), name)
	}
	return true
}

func (s *stress) readInsights() bool {
	s.goTo(screen.ShowPlayer{Name: oneOf(s, []string{"", "Ada"})})
	pressed := s.press(oneOf(s, []text.Key{"insights.title", "insights.preparation"}))
	s.settle()
	return pressed && s.at(screen.Insights) && !s.Says(text.Get("insights.reading"))
}

func (s *stress) joinNames() bool {
	name, other := s.newName("Ann"), s.newName("Annie")
	s.goTo(screen.ShowPlayer{Name: name})
	s.press("insights.names")
	s.settle()
	if !s.fill("insights.another-name", other) || !s.press("insights.add") {
		return false
	}
	s.settle()
	spellings, err := s.storedGames.Spellings(name)
	if err != nil || !slices.Contains(spellings, other) {
		s.t.Fatalf("%s is stored as %q, without %s (%v)", name, spellings, other, err)
	}
	return true
}
