package library_test

import (
	"errors"
	"maps"
	"strings"
	"testing"
	"time"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/store"
)

func TestDetailsAreReadAsPeopleTypeThem(t *testing.T) {
	const refused = "refused"
	for detail, cases := range map[library.Detail]map[string]string{
		library.PlayedOn: {
			"2025-06-30": "2025.06.30", " 2025/6/3 ": "2025.06.03", "2025. 6. 30.": "2025.06.30", "2025-06": "2025.06.??", "2025": "2025.??.??",
			"2025.??.??": "2025.??.??", "": "", "2025-02-30": refused, "2025-13": refused, "03/04/2025": refused, "yesterday": refused,
		},
		library.WhiteElo: {"1850": "1850", "": "", "0": refused, "18500": refused, "-5": refused, "strong": refused},
		library.Event:    {"Club \n night": "Club night"},
	} {
		for typed, want := range cases {
			got, err := detail.Parse(typed)
			if _, bad := errors.AsType[*library.DetailError](err); bad {
				got = refused
			}
			if got != want {
				t.Errorf("%s %q is %q, want %q", detail, typed, got, want)
			}
		}
	}
}

func TestEditingManyGamesChangesOnlyWhatIsGivenAndCanBeUndone(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	importText(t, l, someGames)
	before, games := exported(t, l), list(t, l, library.Query{Text: "open"})
	edits := library.DetailEdits{}
	for _, game := range games.Refs() {
		edits[game] = library.Details{library.Event: `The "Big" \ One`, library.WhiteElo: ""}
	}
	undo, err := l.SetDetails(edits, nil)
	must(t, err)

	edited := list(t, l, library.Query{Text: "big"})
	shared, err := l.SharedDetails(t.Context(), edited, nil)
	want := library.Details{library.Event: `The "Big" \ One`, library.WhiteElo: "", library.BlackElo: "", library.Site: "", library.Round: ""}
	if err != nil || edited.Len() != games.Len() || !edited.Game(0).Edited {
		t.Fatalf("%d games (%v)", edited.Len(), err)
	}
	if maps.DeleteFunc(shared, func(detail library.Detail, _ string) bool { return detail == library.Result }); !maps.Equal(shared, want) {
		t.Errorf("they share %v", shared)
	}
	if text := exported(t, l); !strings.Contains(text, "The usual.") || strings.Contains(text, "WhiteElo") {
		t.Error(text)
	}
	if report := importText(t, l, someGames); report.Imported != 0 {
		t.Errorf("the original file added %d games", report.Imported)
	}
	_, err = l.SetDetails(undo, nil)
	must(t, err)
	if got := exported(t, l); got != before {
		t.Errorf("after undoing:\n%s", got)
	}
}

func TestARoomKeepsItsDetailsButNotAnotherResult(t *testing.T) {
	l, room := newLibrary(t, t.TempDir()), roomGame(t, "e2e4")
	load := func(store.ID) (store.Game, error) { return room, nil }
	room.Created = time.Date(2024, time.March, 9, 12, 0, 0, 0, time.Local)
	_, err := l.SetDetails(library.DetailEdits{library.RoomRef(room.ID): {
		library.Event: "Cup", library.PlayedOn: "2001.02.03", library.BlackElo: "1700", library.Result: "0-1",
	}}, load)
	must(t, err)

	room.Record = roomGame(t, "e2e4", "e7e5").Record
	l.SetRooms([]store.Summary{room.Summary()}, load)
	if game := list(t, l, library.Query{Text: "cup 2001"}).Game(0); game.Elo != [2]library.Elo{0, 1700} || game.Result != record.Unfinished {
		t.Errorf("%+v", game)
	}
	var out strings.Builder
	must(t, l.ExportRoom(&out, room))
	for _, want := range []string{`[Event "Cup"]`, `[Date "2001.02.03"]`, `[BlackElo "1700"]`, "1. e4 e5 *"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %s in\n%s", want, &out)
		}
	}
}

func TestAGameKeepsItsAddressWhenItsSiteIsEdited(t *testing.T) {
	tags := record.Tags{{Name: "Site", Value: "https://example.org/abcd"}}
	library.Details{library.Site: "Home"}.Apply(&tags)
	if tags.Get("Site") != "Home" || tags.Get("Link") != "https://example.org/abcd" {
		t.Error(tags)
	}
}

func TestTheGameEnteredLastIsListedFirstAndSaysIfItsMovesWait(t *testing.T) {
	l := newLibrary(t, t.TempDir())
	_, err := l.AddGame(library.Details{library.WhiteName: "First"})
	must(t, err)
	importText(t, l, `[White "A"] 1. e4 * [White "B"] 1. d4 *`)
	last, err := l.AddGame(library.Details{library.WhiteName: "Last"})
	must(t, err)
	wantWhites(t, l, library.Query{}, "Last|A|B|First")

	study, err := l.Open(last, nil)
	must(t, err)
	must(t, study.Edit(func(e record.Editor) error {
		_, err := e.Enter(record.Root, pgn.ReadMoves("1. e4 e5 2. Ke3 Nc6", e.Tree.Position(record.Root)).Run)
		return err
	}))
	waiting := list(t, l, library.Query{}).Game(0)
	study.Undo()
	if mended := list(t, l, library.Query{}).Game(0); !waiting.Stopped || mended.Stopped || !mended.MadeHere {
		t.Errorf("%+v and then %+v", waiting, mended)
	}
}
