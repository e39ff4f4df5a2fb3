package library_test

import (
	"errors"
	"fmt"
	"testing"

	"rookery/core/library"
	"rookery/core/store"
)

func collect(t *testing.T, l *library.Library, name library.Collection, games ...library.GameRef) int {
	t.Helper()
	added, err := l.Collect(name, games)
	must(t, err)
	return added
}

func wantCollections(t *testing.T, l *library.Library, want string) {
	t.Helper()
	if got, err := l.Collections(); err != nil || fmt.Sprint(got) != want {
		t.Errorf("collections %v (%v), want %s", got, err, want)
	}
}

func TestACollectionHoldsGamesAndRoomsOnce(t *testing.T) {
	const name = "O'Brien\"; --"
	l, room := newLibrary(t, t.TempDir()), roomGame(t, "e2e4")
	importText(t, l, someGames)
	l.SetRooms([]store.Summary{room.Summary()}, nil)
	games := list(t, l, library.Query{}).Refs()
	if first, second := collect(t, l, name, games[0], games[1]), collect(t, l, name, games[1], games[2]); first != 2 || second != 1 {
		t.Errorf("%d and then %d were added", first, second)
	}
	collect(t, l, "b", games[2], games[3])
	wantWhites(t, l, library.Query{Collection: name}, "Me|Réti|Brown")
	if holding, err := l.CollectionsHolding(games[1:3]); err != nil || !holding[name] || holding["b"] {
		t.Errorf("%v (%v)", holding, err)
	}
	if found, err := l.Explore(t.Context(), after(t, "d4"), library.Query{Collection: name}); err != nil || found.Games.Len() != 0 {
		t.Errorf("the explorer finds %d games outside it (%v)", found.Games.Len(), err)
	}

	must(t, l.RenameCollection(name, "b"))
	wantCollections(t, l, "[{b 4}]")
	must(t, l.Remove(games[1]))
	l.SetRooms(nil, nil)
	wantCollections(t, l, "[{b 2}]")
	if _, err := l.Collect(library.CollectionName(" \t"), games); !errors.Is(err, library.ErrUnnamed) {
		t.Error(err)
	}
}

func TestACollectedGameOutlivesItsImportOnlyWhileItIsCollected(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	source := importText(t, l, someGames).Source
	games := list(t, l, library.Query{}).Refs()
	must(t, l.SaveReview(games[0], sicilianBlamed(t)))
	collect(t, l, "best", games[:3]...)
	must(t, l.Uncollect("best", games[2:3]))
	_, err := l.RemoveImport(source)
	must(t, err)
	wantWhites(t, l, library.Query{}, "Réti|Brown")

	must(t, l.RemoveCollection("best"))
	wantCollections(t, l, "[]")
	wantWhites(t, l, library.Query{}, "Réti|Brown")
	_, err = l.RemoveImport(source)
	must(t, err)
	wantWhites(t, l, library.Query{}, "Réti")
	if reviewIn(t, l, games[0]) == nil {
		t.Error("the review went with the collection")
	}
}
