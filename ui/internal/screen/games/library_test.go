package games

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/text"
)

const threeGames = `[White "Cy"] [Date "1990.01.01"] [Result "1-0"] 1. e4 c5 1-0
[White "Al"] [Date "2000.01.01"] [Result "0-1"] 1. d4 0-1
[White "Bo"] [Date "2010.01.01"] [Result "1-0"] 1. c4 1-0`

// withImport lists a room, whose White has no name, and then Cy, Al and Bo.
func withImport(t *testing.T) *driver {
	t.Helper()
	d := launch(t, "e4 c5")
	_, err := d.Library.Import(t.Context(), "club.pgn", strings.NewReader(threeGames), int64(len(threeGames)), pgn.Encoding{}, nil)
	apptest.Must(t, err)
	d.screen.reload()
	return d
}

func (d *driver) wantWhites(want string) {
	d.t.Helper()
	var names []string
	for _, r := range d.rows() {
		names = append(names, strings.Fields(r.players.String())[0])
	}
	if got := strings.Join(names, " "); got != want {
		d.t.Errorf("listed %q, want %q", got, want)
	}
}

func TestASearchThatTheFiltersDefeatCanGoOnWithoutThem(t *testing.T) {
	d := withImport(t)
	d.screen.filter(library.Rooms)
	d.Fill("games.search", "Cy")
	d.wantWhites("")
	d.Press("games.widen")
	d.wantWhites("Cy")
	d.Fill("games.search", "nobody")
	d.WantNoWords(text.Get("games.widen"))
}

func TestSearchFiltersAndOrder(t *testing.T) {
	d := withImport(t)
	d.wantWhites("White Cy Al Bo")
	d.TypeLine("sicilian")
	d.wantWhites("White Cy")
	d.Fill("games.search", "nobody")
	d.WantWords(text.Get("games.no-match"))
	d.Press("games.clear")
	d.Press("games.filters")
	d.Choose(text.Get("games.white-won"))
	d.wantWhites("Cy Bo")
	d.Choose(text.Get("games.by-white"))
	d.wantWhites("Bo Cy")
	d.screen.filters.reverse.Press()
	d.wantWhites("Cy Bo")
	d.Fill("games.from", "soon")
	d.WantWords(text.Get("games.bad-date"))
	d.Fill("games.from", "1995")
	d.wantWhites("Bo")
}

func TestALateAnswerToAnOldSearchIsDropped(t *testing.T) {
	d := withImport(t)
	d.Work.Hold()
	d.Fill("games.search", "cy")
	d.Fill("games.search", "bo")
	d.Work.Release()
	d.wantWhites("Bo")
}

func TestASelectionOutlastsARereadAndIsExported(t *testing.T) {
	d := withImport(t)
	d.screen.rowPressed(2, fyne.KeyModifierShift)
	d.screen.rowPressed(1, fyne.KeyModifierControl)
	d.Seed("d4")
	d.Press("games.export-selection")
	d.Press("export.copy")
	got := fyne.CurrentApp().Clipboard().Content()
	if strings.Count(got, "[Result ") != 2 || !strings.Contains(got, `[Room "1"]`) || !strings.Contains(got, `[White "Al"]`) {
		t.Errorf("exported %s", got)
	}
	d.Press("games.select-all")
	d.WantWords(text.Count("games.selected", 5))
}

func TestRemovingAGameAndThenAnImportKeepsWhatWasEdited(t *testing.T) {
	d := withImport(t)
	d.Key(fyne.KeyDown)
	d.Key(fyne.KeyDelete)
	d.Press("action.delete")
	d.wantWhites("White Al Bo")
	d.Key(fyne.KeyReturn)
	apptest.Must(t, d.studied().Edit(func(e record.Editor) error {
		e.Tree.SetNotes(record.Root, record.Notes{After: "Mine."})
		return nil
	}))
	d.Press("games.filters")
	d.Choose("club.pgn · 2 games")
	d.wantWhites("Al Bo")
	d.Press("games.remove-import")
	d.WantWords("you have edited, reviewed or collected")
	d.Press("action.delete")
	d.wantWhites("Al")
	if !strings.Contains(d.Told, text.Count("games.kept", 1)) {
		t.Errorf("told %q", d.Told)
	}
}

func TestARoomCanBeStudied(t *testing.T) {
	d := launch(t, "e4")
	d.Press("action.study")
	if !d.studied().Played() {
		t.Error("the room was not opened for study")
	}
}

func TestAVariantThatIsNotPlayedGoesByItsName(t *testing.T) {
	const atomic = `[Variant "Atomic"] 1. e4 *`
	d := launch(t)
	_, err := d.Library.Import(t.Context(), "other.pgn", strings.NewReader(atomic), int64(len(atomic)), pgn.Encoding{}, nil)
	apptest.Must(t, err)
	d.screen.reload()
	d.screen.rowPressed(0, 0)
	d.WantWords("Atomic")
	d.WantNoWords("Standard")
}

func TestAForfeitIsNamedBesideTheList(t *testing.T) {
	for result, want := range map[string]text.Key{"0-0": "pgn.double-forfeit", "+/-": "pgn.forfeit"} {
		d, game := launch(t), `[White "Al"] [Result "`+result+`"]`
		_, err := d.Library.Import(t.Context(), "club.pgn", strings.NewReader(game), int64(len(game)), pgn.Encoding{}, nil)
		apptest.Must(t, err)
		d.screen.reload()
		d.WantWords(text.Get(want))
	}
}
