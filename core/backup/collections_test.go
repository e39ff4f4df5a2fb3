package backup_test

import (
	"fmt"
	"testing"

	"rookery/core/library"
	"rookery/core/store"
)

func (f folder) withGame(search string, work func(*library.Library, library.GameRef)) {
	f.t.Helper()
	f.run(func(_ *store.Store, games *library.Library) {
		found, err := games.List(f.t.Context(), library.Query{Text: search})
		must(f.t, err)
		work(games, found.Ref(0))
	})
}

func TestCollectionsAndSpellingsReturnFromADailyBackupWithoutTheirLargeImport(t *testing.T) {
	f := newFolder(t)
	f.imports("large.pgn", someGames("large", 150, 40_000))
	f.withGame("large149", func(games *library.Library, game library.GameRef) {
		_, err := games.Collect("best", []library.GameRef{game})
		must(t, err)
		must(t, games.JoinSpellings("Me", "large149"))
	})
	other := newFolder(t)
	other.imports("small.pgn", someGames("small", 3, 0))
	for range 2 {
		other.restore(f.glob("backups", "library-*.db")[0])
		other.run(func(_ *store.Store, games *library.Library) {
			found, err := games.List(t.Context(), library.Query{Collection: "best", Player: library.Named("Me")})
			must(t, err)
			sources, err := games.Sources()
			if err != nil || found.Len() != 1 || found.Game(0).Names[0] != "large149" || sources[len(sources)-1].Games != 1 {
				t.Errorf("%d games are found, among %v (%v)", found.Len(), sources, err)
			}
		})
	}
}

func TestDetailsEditedOnlyInABackupAreNotLostToLocalNotes(t *testing.T) {
	f := newFolder(t)
	f.imports("spring.pgn", someGames("spring", 2, 0))
	other := f.copyFor(t)
	other.withGame("spring1", func(games *library.Library, game library.GameRef) {
		_, err := games.SetDetails(library.DetailEdits{game: {library.Site: "Oslo"}}, nil)
		must(t, err)
	})
	f.comment("spring1", "My note.")
	f.restore(other.save())
	f.wantText(map[string]int{fmt.Sprintf("[Site %q]", "Oslo"): 1, "My note.": 1})
}
