package train

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rookery/core/explain"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func TestEmptyOverviewSaysWhatWouldFillIt(t *testing.T) {
	d := launch(t, "")
	for _, key := range []text.Key{"train.empty", "train.no-games", "train.no-exercises"} {
		d.WantWords(text.Get(key))
	}
	if buttons := []string{text.Get("train.practise"), text.Count("train.review", 0)}; d.Button(buttons[0]) != nil || d.Button(buttons[1]) != nil {
		t.Errorf("one of %q is offered", buttons)
	}
}

func TestNamesFindImportedGamesAndReviewingThemFillsTheScreen(t *testing.T) {
	d := launch(t, backRank+scholars)
	d.Fill("train.names-hint", "Kim")
	d.WantWords(text.Get("train.names-unknown"))
	const names = "Somebody, Else\n" + ownName
	d.Fill("train.names-hint", names)
	d.WantWords("Found in 2 imported games.", "2 games are not reviewed yet.")

	d.PressLabel("Review 2 games")
	d.Script.DeliverUntil(func() bool { return d.Says("All your games are reviewed.") })
	d.WantWords(text.MistakeKind(explain.AllowsMate), "Due now: 2. Learned: 0 of 2.")
	if d.Settings.Current().OwnNames != names {
		t.Errorf("the names stored are %q", d.Settings.Current().OwnNames)
	}
}

func TestProgressLeadsToInsightsAndShowsTheNamesGivenThere(t *testing.T) {
	d := launch(t, scholars)
	d.Press("train.open-insights")
	apptest.Must(t, d.Settings.Update(func(s *settings.Settings) { s.OwnNames = ownName }))
	if went := d.ComeBack(); went != (screen.ShowPlayer{}) {
		t.Errorf("it led to %#v", went)
	}
	d.WantWords("Found in 1 imported game.")
}

func TestWhenCountsDaysByTheCalendar(t *testing.T) {
	now := time.Date(2024, time.March, 9, 23, 0, 0, 0, time.UTC)
	for wait, want := range map[time.Duration]string{10 * time.Minute: "today at 23:10", 5 * time.Hour: "tomorrow", 29 * time.Hour: "in 2 days"} {
		if got := formatDue(now.Add(wait), now); got != want {
			t.Errorf("%v away is %q, want %q", wait, got, want)
		}
	}
}

func TestAKindOfMistakeLeadsToItsExercises(t *testing.T) {
	d := practising(t, scholars)
	d.Key(fyne.KeyEscape)
	d.Press("mistakes.title")
	d.PressLabel(text.MistakeKind(explain.AllowsMate))
	d.WantWords("3… Nf6 (Blunder)")
}
