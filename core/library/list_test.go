package library_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/core/store"
)

func whites(listing library.Listing) string {
	var names []string
	for row := range listing.Len() {
		name, _, _ := strings.Cut(listing.Game(row).Names[board.White], ",")
		names = append(names, name)
	}
	return strings.Join(names, "|")
}

func TestQueriesPickAndOrder(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, someGames)
	later := importText(t, l, `[White "Zed"] 1. c4 *`).Source
	for _, c := range []struct {
		query library.Query
		want  string
	}{
		{library.Query{}, "Zed|Réti|Brown|Adams|"},
		{library.Query{Source: later}, "Zed"},
		{library.Query{Text: "RETI"}, "Réti|Brown"},
		{library.Query{Text: "reti, autumn"}, "Brown"},
		{library.Query{Text: "김하"}, "Réti"},
		{library.Query{Text: "sicilian"}, "Réti|Brown"},
		{library.Query{Text: "%"}, ""},
		{library.Query{Text: "reti 2004"}, "Brown"},
		{library.Query{Text: "1999"}, "Réti"},
		{library.Query{Text: "adams 1999"}, ""},
		{library.Query{Text: "0000"}, ""},
		{library.Query{Results: []record.Result{record.BlackWon, record.Unfinished}}, "Zed|Brown|Adams"},
		{library.Query{From: library.ParseDate("2004-06")}, "Brown|"},
		{library.Query{To: library.ParseDate("1999")}, "Réti"},
		{library.Query{Order: library.ByWhite}, "Adams|Brown|Réti|Zed|"},
		{library.Query{Order: library.ByDate, To: 2005_00_00}, "Brown|Réti"},
		{library.Query{Order: library.ByRating, Text: "rosa", Reversed: true}, "Réti|Brown"},
	} {
		if got := whites(list(t, l, c.query)); got != c.want {
			t.Errorf("%+v lists %q, want %q", c.query, got, c.want)
		}
	}
}

func TestAPlayersOwnGamesLeadASearch(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, `[White "Adams"] [Event "Hoi Memorial"] 1. c4 * [White "Høi"] 1. d4 * [White "Brown"] [Black "Hoi"] 1. e4 *`)
	for order, want := range map[library.Order]string{library.ByArrival: "Høi|Brown|Adams", library.ByWhite: "Adams|Brown|Høi"} {
		if got := whites(list(t, l, library.Query{Text: "hoi", Order: order})); got != want {
			t.Errorf("order %d lists %q, want %q", order, got, want)
		}
	}
}

func roomGame(t *testing.T, moves ...string) store.Game {
	t.Helper()
	game := store.Game{ID: "game", Room: 7, Names: record.Names{"Me", "You"}, Record: record.New(board.Start(board.Standard))}
	for _, text := range moves {
		request, err := board.ParseRequest(text)
		must(t, err)
		game.Record, err = game.Record.Play(request)
		must(t, err)
	}
	return game
}

func TestRoomsAreListedSearchedAndExportedBesideImports(t *testing.T) {
	l, game, loads := newLibrary(t, t.TempDir()), roomGame(t, "e2e4", "c7c5"), 0
	importText(t, l, someGames)
	rooms := []store.Summary{{Room: 7, Names: game.Names, Rules: board.Standard, Plies: 2, Played: time.Now()}}
	load := func(store.ID) (store.Game, error) {
		loads++
		return game, nil
	}
	l.SetRooms(rooms, nil)
	if games := list(t, l, library.Query{}); games.Len() != 5 || games.Game(0).Room.Room != 7 {
		t.Errorf("before its moves are read: %s", whites(games))
	}
	l.SetRooms(rooms, load)
	l.SetRooms(rooms, load)
	found, err := l.Explore(t.Context(), after(t, "e4 c5"), library.Query{})
	must(t, err)
	if got := whites(list(t, l, library.Query{Text: "sicilian", Source: library.Rooms})); got != "Me" || whites(found.Games) != "Réti|Me" || loads != 1 {
		t.Errorf("by opening %q, by position %q, after %d loads", got, whites(found.Games), loads)
	}

	var out strings.Builder
	must(t, l.Exporter(settings.WithReview).Listing(t.Context(), &out, list(t, l, library.Query{}).Pick(0, 2), load, nil))
	if text := out.String(); strings.Count(text, "[Event ") != 2 || !strings.Contains(text, `[Room "7"]`) || !strings.Contains(text, "Autumn") {
		t.Errorf("exported:\n%s", text)
	}
}

func liveKibibytes() int64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int64(memory.HeapAlloc >> 10)
}

func TestRoomsThatArriveOneByOneCostLittleMemory(t *testing.T) {
	const games, kibibytesEach = 200, 10
	l, game := newLibrary(t, t.TempDir()), roomGame(t, "e2e4", "c7c5")
	var rooms []store.Summary
	playAnother := func() {
		room := store.Number(len(rooms) + 1)
		rooms = append(rooms, store.Summary{ID: store.ID(fmt.Sprint(room)), Room: room, Rules: board.Standard, Plies: 2})
		l.SetRooms(rooms, func(store.ID) (store.Game, error) { return game, nil })
	}
	playAnother() // The first also reads the openings' names.
	before := liveKibibytes()
	for range games {
		playAnother()
	}
	if grown := liveKibibytes() - before; grown > games*kibibytesEach {
		t.Errorf("%d rooms hold %d KiB", games, grown)
	}
	if got := list(t, l, library.Query{Text: "sicilian"}).Len(); got != len(rooms) {
		t.Errorf("%d of %d rooms are found by their moves", got, len(rooms))
	}
}
