package ui

import (
	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/online/onlinetest"
	"rookery/ui/internal/app/apptest"
)

// fetchGames has the site gain a game, and asks for what is new.
func (s *stress) fetchGames() bool {
	s.await("the import", func() bool { return !s.Imports.Status().Busy })
	site, game := oneOf(s, online.Sites()), onlinetest.Games(len(s.siteGames) + 1)[len(s.siteGames)]
	game.Opponent = s.newName("Rival")
	s.siteGames = append(s.siteGames, game)
	s.site.SetGames(s.siteGames...)

	before := s.fetchedRivals(site)
	if !s.menu("menu.fetch") || !s.pressLabel(site.Title()) || !s.fill("fetch.name-hint", onlinetest.Player) || !s.press("fetch.go") {
		return false
	}
	s.await("the fetch", func() bool { return !s.Imports.Status().Busy })
	after := s.fetchedRivals(site)
	for rival, games := range after {
		if games > max(before[rival], 1) {
			s.t.Fatalf("the game against %s was fetched again", rival)
		}
	}
	if after[game.Opponent] == 0 {
		s.t.Fatalf("%s was not fetched from %s, only %v", game.Opponent, site, after)
	}
	return true
}

// fetchedRivals counts a site's stored games by opponent.
func (s *stress) fetchedRivals(site online.Site) map[string]int {
	sources, err := s.storedGames.Sources()
	apptest.Must(s.t, err)
	rivals := map[string]int{}
	for _, source := range sources {
		if source.Name == library.AccountFeed(site.Title(), onlinetest.Player) {
			games := s.storedListing(library.Query{Source: source.ID})
			for row := range games.Len() {
				rivals[games.Game(row).Names[board.Black]]++
			}
		}
	}
	return rivals
}
