package library_test

import (
	"fmt"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/store"
)

const clubGames = `[White "Kim, Min"] [Black "Kimura, Aki"] [WhiteElo "1500"] [BlackElo "1900"] [Date "2020.01.01"] 1. e4 *
[White "Kimura, Aki"] [Black "KIM,Min"] [WhiteElo "1950"] [BlackElo "1550"] [Date "2022.01.01"] 1. d4 *
[White "Kimura, A."] [Black "Lee"] [BlackElo "1200"] 1. c4 *
[White "Lee"] [Black "Kimura, Aki"] 1. f4 *
[White "Kim"] [Black "?"] 1. b4 *
`

func wantWhites(t *testing.T, l *library.Library, query library.Query, want string) {
	t.Helper()
	if got := whites(list(t, l, query)); got != want {
		t.Errorf("%+v lists %q, want %q", query, got, want)
	}
}

func wantCompletion(t *testing.T, l *library.Library, typed, want string) {
	t.Helper()
	people, err := l.Complete(typed, 3)
	must(t, err)
	var got []string
	for _, person := range people {
		got = append(got, fmt.Sprint(person.Name, " ", person.Games, " ", int(person.Elo)))
	}
	if strings.Join(got, "|") != want {
		t.Errorf("%q completes to %q, want %s", typed, got, want)
	}
}

func TestAPlayerIsMatchedExactlyAndByColourAndTheOpponentsRating(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, clubGames)
	kim, kimura := library.Named("kim min"), library.Named("Kimura, Aki")
	wantWhites(t, l, library.Query{Player: kim}, "Kim|Kimura")
	wantWhites(t, l, library.Query{Player: kim, Sides: []board.Color{board.Black}}, "Kimura")
	wantWhites(t, l, library.Query{Player: kimura, MinElo: 1520}, "Kimura")
	wantWhites(t, l, library.Query{Player: kimura, MaxElo: 1520}, "Kim")
	wantWhites(t, l, library.Query{MinElo: 1200, MaxElo: 1700}, "Kim|Kimura")
	wantWhites(t, l, library.Query{Player: library.Named("Ki")}, "")
}

func TestMyGamesAreMyRoomsAndThoseUnderMyNames(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, clubGames)
	room := roomGame(t, "e2e4")
	room.Players = record.Against(record.AtLevel(1), board.White)
	l.SetRooms([]store.Summary{room.Summary()}, nil)
	wantWhites(t, l, library.Query{Player: library.Me("")}, "Me")
	wantWhites(t, l, library.Query{Player: library.Me("nobody\nlee\n")}, "Me|Kimura|Lee")
	wantWhites(t, l, library.Query{Player: library.Me("lee"), Sides: []board.Color{board.White}}, "Lee")
}

func TestNamesCompleteWithTheExactOneFirstAndFollowTheLibrary(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, clubGames)
	wantCompletion(t, l, "ki", "Kimura, Aki 3 1950|Kim, Min 2 1550|Kimura, A. 1 0")
	wantCompletion(t, l, "kim", "Kim 1 0|Kimura, Aki 3 1950|Kim, Min 2 1550")
	wantCompletion(t, l, "aki k", "Kimura, Aki 3 1950")
	if people, err := l.MostActive(1); err != nil || len(people) != 1 || people[0].Name != "Kimura, Aki" {
		t.Errorf("the most active are %v (%v)", people, err)
	}
	for _, typed := range []string{"", " ", "?", "mura"} {
		wantCompletion(t, l, typed, "")
	}
	must(t, l.Remove(list(t, l, library.Query{Player: library.Named("Kim")}).Ref(0)))
	importAs(t, l, "more.pgn", `[White "Kim, Min"] [Black "Kim, Min"] 1. a3 *`, pgn.Encoding{})
	wantCompletion(t, l, "kim", "Kim, Min 4 1550|Kimura, Aki 3 1950|Kimura, A. 1 0")
}

func TestJoinedSpellingsAreOnePersonUntilSeparated(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, clubGames)
	must(t, l.JoinSpellings("Kimura, A.", "Kim"))
	must(t, l.JoinSpellings("Kimura, Aki", "kim"))
	must(t, l.JoinSpellings("Kim", "Kimura, Aki"))
	wantCompletion(t, l, "kimura", "Kimura, Aki 5 1950")
	wantWhites(t, l, library.Query{Player: library.Named("Kim"), Sides: []board.Color{board.White}}, "Kimura|Kimura|Kim")
	wantWhites(t, l, library.Query{Text: "aki kimura"}, "Kim|Kimura|Kimura|Lee|Kim")

	must(t, l.SeparateSpelling("Kimura, Aki"))
	if got, err := l.Spellings("Kim"); err != nil || strings.Join(got, "|") != "Kimura, A.|Kim" {
		t.Errorf("%q (%v)", got, err)
	}
	wantCompletion(t, l, "kimura", "Kimura, Aki 3 1950|Kimura, A. 2 0")
}
