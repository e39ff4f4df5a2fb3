package train

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
)

func TestEmptyOverviewSaysWhatWouldFillIt(t *testing.T) {
	d := launch(t, "")
	for _, key := range []text.Key{"train.empty", "train.no-games", "train.no-accuracy", "train.no-mistakes", "train.no-levels", "train.no-openings"} {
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
	d.WantWords("Found in 2 imported games.", "2 games are not reviewed yet.", "Bishop's Opening")

	d.PressLabel("Review 2 games")
	d.Script.DeliverUntil(func() bool { return d.Says("All your games are reviewed.") })
	d.WantWords("in your last 2 games", text.MistakeKind(d.screen.overview.Progress.Commonest[0].Kind))
	if charts := uitest.VisibleIn[*chart](d.Front()); len(charts) != 1 || len(charts[0].games) != 2 || d.screen.overviewPage.counts.due.String() != "2" {
		t.Errorf("the charts are %v, and %s are due", charts, d.screen.overviewPage.counts.due)
	}
	if d.Settings.Current().OwnNames != names {
		t.Errorf("the names stored are %q", d.Settings.Current().OwnNames)
	}
}

func TestTrendAveragesTheLatestGames(t *testing.T) {
	got := trend([]review.Accuracy{30, 60, 90, 60, 60, 80})
	if want := []review.Accuracy{30, 45, 60, 60, 60, 70}; !slices.Equal(got, want) {
		t.Errorf("the trend is %v, want %v", got, want)
	}
}

func TestWhenCountsDaysByTheCalendar(t *testing.T) {
	now := time.Date(2024, time.March, 9, 23, 0, 0, 0, time.UTC)
	for wait, want := range map[time.Duration]string{10 * time.Minute: "today at 23:10", 5 * time.Hour: "tomorrow", 29 * time.Hour: "in 2 days"} {
		if got := formatDue(now.Add(wait), now); got != want {
			t.Errorf("%v away is %q, want %q", wait, got, want)
		}
	}
}

func TestTheChartNamesADayOnlyOnce(t *testing.T) {
	test.NewTempApp(t)
	sample := mistakes.Sample{Game: library.GameSummary{Date: library.ParseDate("2024.03.09")}, Accuracy: 50}
	words := fmt.Sprint(uitest.WordsIn(newProgress(mistakes.Progress{Accuracy: []mistakes.Sample{sample, sample}})))
	if strings.Count(words, "2024-03-09") != 1 {
		t.Errorf("the progress says %s", words)
	}
}
