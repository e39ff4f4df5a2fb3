package games

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
	"rookery/ui/internal/widget/namefield"
)

func (d *driver) nameFields() []*namefield.Field {
	return uitest.VisibleIn[*namefield.Field](d.Front())
}

func TestAScoresheetGetsItsDetailsAndCountsAsMine(t *testing.T) {
	d := withImport(t)
	EnterScoresheet(d.screen.Env)
	d.nameFields()[0].SetText("c")
	d.PressLabel("Cy")
	d.Fill("details.date", "30/06/2025")
	d.PressLabel("0-1")
	d.Press("details.enter-moves")
	d.WantWords("30/06/2025")
	d.Fill("details.date", "2025-6-30")
	d.Press("details.enter-moves")
	d.WantWords(text.Get("details.which-side"))
	d.PressLabel("Black")
	d.Press("details.enter-moves")
	d.WantWords(text.Get("details.own-name"))
	d.nameFields()[1].SetText("Ada")
	d.Press("details.enter-moves")

	route, _ := d.ComeBack().(screen.StudyGame)
	mine, err := d.Library.List(t.Context(), library.Query{Player: d.Me(), Only: library.SetOf(route.Game)})
	if err != nil || mine.Len() != 1 || !route.Enter {
		t.Fatalf("%d games of mine (%v) by %+v", mine.Len(), err, route)
	}
	if game := mine.Game(0); game.Names != (record.Names{"Cy", "Ada"}) || game.Result != record.BlackWon || game.Date.String() != "2025-06-30" {
		t.Errorf("%+v", game)
	}
}

func TestTheDetailsOfRoomsAndImportsAreEditedTogetherAndUndone(t *testing.T) {
	d := withImport(t)
	var banner controls.Message
	d.screen.Banner.Subscribe(t.Context(), func(message controls.Message) { banner = message })
	d.screen.rowPressed(1, fyne.KeyModifierShift)
	d.Press("details.edit")
	d.nameFields()[0].SetText("Di")
	d.Fields()[2].SetText("Winter Cup")
	d.Press("action.save")
	d.Fill("games.search", "winter")
	d.wantWhites("Di Di")
	d.WantWords("1990-01-01")

	banner.Actions[0].Run()
	d.wantWhites("")
	d.Fill("games.search", "")
	d.wantWhites("White Cy Al Bo")
}

func TestACollectionIsMadeListedRenamedAndRemoved(t *testing.T) {
	d := withImport(t)
	d.screen.rowPressed(1, fyne.KeyModifierShift)
	d.Press("collection.choose")
	d.Fill("collection.new", " Best ")
	d.Press("action.save")
	d.Press("games.filters")
	d.Choose("Collection: Best · 2 games")
	d.wantWhites("White Cy")

	d.Press("collection.tile")
	uitest.VisibleIn[*controls.Check](d.Front())[0].SetChecked(false)
	d.Press("action.save")
	d.Press("action.rename")
	d.Fill("collection.new", "Worst")
	d.Press("action.save")
	d.wantWhites("Cy")
	if got := d.screen.filters.source.List.Selected; got != "Collection: Worst · 1 game" {
		t.Errorf("the source is %q", got)
	}
	d.Press("collection.remove")
	d.Press("action.delete")
	d.wantWhites("White Cy Al Bo")
}

func TestTheGamesBehindAFigureAreListedUntilTheTileIsPressed(t *testing.T) {
	d := withImport(t)
	d.screen.Router.Go(screen.ListGames{Title: "Lost with Black", Games: library.SetOf(d.screen.list.games.Pick(2, 3).Refs()...)})
	d.WantWords("Lost with Black")
	d.Key(fyne.KeyDown)
	d.Key(fyne.KeyReturn)
	d.screen.Router.Back()
	d.wantWhites("Bo Al")
	if d.screen.selection.cursor != 1 {
		t.Error("the selection was not kept")
	}
	d.reenter()
	d.wantWhites("White Cy Al Bo")
	d.WantNoWords("Lost with Black")
}

func TestARowGivesMyAccuracyOrElseBoth(t *testing.T) {
	const game = `[White "Al"] [Black "Bo"] 1. e4 {[%eval 0.15]} f6 {[%eval 3]} *`
	d := launch(t)
	_, err := d.Library.Import(t.Context(), "site.pgn", strings.NewReader(game), int64(len(game)), pgn.Encoding{}, nil)
	apptest.Must(t, err)
	for ownName, want := range map[string]string{"": "Imported accuracy 100% / 35%", "Bo": "Imported accuracy 35%"} {
		apptest.Must(t, d.Settings.Update(func(chosen *settings.Settings) { chosen.OwnNames = ownName }))
		d.screen.reload()
		d.Pass(time.Second)
		d.WantWords(want, "Accuracy: White 100%, Black 35%")
	}
}

func TestCorrectingMyNameOrMySideKeepsTheGameMineAlone(t *testing.T) {
	d := withImport(t)
	EnterScoresheet(d.screen.Env)
	d.nameFields()[0].SetText("Zed")
	d.nameFields()[1].SetText("Prak")
	d.PressLabel("White")
	d.Press("details.enter-moves")
	d.ComeBack()
	d.wantWhites("White Zed Cy Al Bo")
	for _, step := range []struct{ side, name string }{{"Black", "Prak"}, {"", "Park"}} {
		d.Press("details.tile")
		if step.side != "" {
			d.PressLabel(step.side)
		}
		d.nameFields()[1].SetText(step.name)
		d.Press("action.save")
		if got := d.Settings.Current().OwnNames; got != step.name {
			t.Errorf("my names are %q, want %q", got, step.name)
		}
	}
}

func TestSeveralGamesAreSelectedByTheMouseAlone(t *testing.T) {
	d := withImport(t)
	d.Press("games.select")
	d.rows()[2].Press()
	d.rows()[3].Press()
	d.WantWords(text.Count("games.selected", 3))
	d.Press("action.done")
	d.rows()[1].Press()
	d.WantNoWords(text.Get("games.select-all"))
}

func TestSwappingTheNamesSwapsMySide(t *testing.T) {
	d := withImport(t)
	apptest.Must(t, d.AddOwnName("Cy"))
	d.Key(fyne.KeyDown)
	d.Press("details.tile")
	d.nameFields()[0].SetText("Zed")
	d.nameFields()[1].SetText("Cy")
	d.Press("action.save")
	if got := d.Settings.Current().OwnNames; got != "Cy" {
		t.Errorf("my names are %q", got)
	}
}
