package ui

import (
	"slices"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func (s *stress) storedResults() []store.RatedGame {
	games, err := s.storedRooms.RatedGames()
	apptest.Must(s.t, err)
	return games
}

// checkRating holds that the rating, which is cached, comes from the stored results.
func (s *stress) checkRating() {
	counted, stored := s.Ratings().Games, s.storedResults()
	if !slices.EqualFunc(counted, stored, func(c app.RatedGame, r store.RatedGame) bool { return c.RatedGame == r }) {
		s.t.Fatalf("the rating comes from %+v, but the stored results are %+v", counted, stored)
	}
}

// openAgainstComputer plays 1. e4, and waits for the reply.
func (s *stress) openAgainstComputer(coached bool) bool {
	if !s.start(board.Standard, settings.Opponent{Computer: true, Strength: 1, Colour: settings.AsWhite, Coach: coached}, false) {
		return false
	}
	s.typeLine("e4")
	s.awaitReplyOrWarning()
	return s.Room.Record().Len() == 2
}

func (s *stress) awaitReplyOrWarning() {
	s.await("the computer", func() bool { return s.Computer.Warning() != nil || !s.Room.ComputerToMove() || !s.playing() })
}

func (s *stress) finishRatedGame() bool {
	before := len(s.storedResults())
	if !s.openAgainstComputer(false) || !s.resign() {
		return false
	}
	added := s.storedResults()[before:]
	if len(added) != 1 || added[0].ID != s.Room.Game().ID || added[0].Points != 0 {
		s.t.Fatalf("a loss in %+v added the results %+v", s.Room.Game(), added)
	}
	s.goTo(screen.Rating)
	return s.Says(s.OwnRating().Rating().String())
}

func (s *stress) beCoached() bool {
	if !s.openAgainstComputer(true) {
		return false
	}
	s.wantUnrated()
	s.typeLine("Ba6")
	s.awaitReplyOrWarning()
	if s.Computer.Warning() == nil {
		return false
	}
	if s.chance(2) {
		return s.press("coach.take-back") && s.Room.Record().Len() == 2
	}
	// The warning may be left standing, for other actions to run into.
	return s.chance(2) || s.press("action.play-on")
}

func (s *stress) wantUnrated() {
	if stored, _ := s.storedRoom(s.Room.Game().ID); stored.Rated {
		s.t.Fatalf("%+v is rated", stored)
	}
}

func (s *stress) startFromOpening() bool {
	s.set(func(chosen *settings.Settings) {
		chosen.Opponent = settings.Opponent{Computer: true, Strength: 1, Colour: oneOf(s, settings.Colours())}
	})
	before := s.Room.Game().ID
	s.goTo(screen.Openings)
	s.await("the openings", func() bool { return !s.Says(text.Get("openings.loading")) })
	if !s.fillFocused(oneOf(s, []string{"caro kann", "najdorf", "slav"})) {
		return false
	}
	chosen := s.shown().Position().Hash()
	if !s.press("openings.next") || !s.press("action.start") || s.Room.Game().ID == before {
		return false
	}
	s.wantUnrated()
	stored, _ := s.storedRoom(s.Room.Game().ID)
	// The computer may have moved already.
	if last := stored.Record.Len(); last == 0 || stored.Record.Current().Hash() != chosen && stored.Record.Position(last-1).Hash() != chosen {
		s.t.Fatalf("%+v is not the opening that was chosen", stored)
	}
	return true
}
