package insights

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rookery/core/board"
	"rookery/core/explain"
	"rookery/core/insight"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/settings"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/screen/screentest"
	"rookery/ui/internal/text"
	"rookery/ui/internal/uitest"
	"rookery/ui/internal/widget/controls"
)

const kim = "Kim, Min"

// kimsGames are, as Black, 20 wins in the French and 20 losses in the Sicilian, and one loss under another spelling.
func kimsGames() string {
	var games strings.Builder
	const tags = "[White \"Rival %d\"] [Black %q] [Date \"2024.03.%02d\"] [WhiteElo \"%d\"] [TimeControl %q]\n%s\n\n"
	for i := 1; i <= 20; i++ {
		fmt.Fprintf(&games, tags, i, kim, i, 1500+i, "180", "1. e4 e6 2. d4 d5 3. e5 0-1")
		fmt.Fprintf(&games, tags, i, kim, i, 1500+i, "180", "1. e4 c5 2. c3 1-0")
	}
	fmt.Fprintf(&games, tags, 0, "Kim, M", 30, 2000, "600", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")
	return games.String()
}

type driver struct {
	*screentest.Rig
	screen *Screen
	t      *testing.T
}

func launch(t *testing.T, ownNames string, route screen.Route) *driver {
	program, games := apptest.Open(t, t.TempDir()), kimsGames()
	_, err := program.Library.Import(t.Context(), "games.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, nil)
	apptest.Must(t, err)
	apptest.Must(t, program.Settings.Update(func(s *settings.Settings) { s.OwnNames = ownNames }))
	rig := screentest.Show(t, program, route, Entry)
	return &driver{rig, rig.Current().(*Screen), t}
}

func (d *driver) wantList(title string, games int) {
	d.t.Helper()
	went, _ := d.ComeBack().(screen.ListGames)
	listing, err := d.Library.List(d.t.Context(), library.Query{Only: went.Games})
	apptest.Must(d.t, err)
	if went.Title != title || listing.Len() != games {
		d.t.Errorf("%q lists %d games, want %q with %d", went.Title, listing.Len(), title, games)
	}
}

func (d *driver) wantOwnNames(want string) {
	d.t.Helper()
	if got := d.Settings.Current().OwnNames; got != want {
		d.t.Errorf("the own names are %q, want %q", got, want)
	}
}

func TestItOpensWithWhatToWorkOnAndFiguresLeadToTheirGames(t *testing.T) {
	d := launch(t, kim, screen.Insights)
	d.WantWords("Sicilian Defense as Black", "The score is 0% in 20 games, where 50% is usual", text.Get("insights.no-more-findings"))
	d.WantWords(text.Get("insights.none-evaluated"), text.Get("insights.no-clocks"), text.Get("insights.no-kinds"))
	d.Press("insights.games")
	d.wantList("My games · Sicilian Defense as Black", 20)
	d.PressLabel("French Defense")
	d.wantList("My games · French Defense · As Black", 20)
	d.PressLabel("Blitz")
	d.wantList("My games · Blitz", 40)
}

func TestNoPlayerYetLeadsToGivingAName(t *testing.T) {
	d := launch(t, "", screen.Insights)
	d.Press("insights.give-name")
	d.screen.names.field.SetText(" Kim, M ")
	d.Press("insights.add")
	d.wantOwnNames("Kim, M")
	d.Press("insights.title")
	d.WantWords(text.Count("insights.too-few", 20), "1 game · too few to judge")
	d.Press("insights.all-games")
	if went, _ := d.ComeBack().(screen.StudyGame); went.Game.IsZero() || *went.Bottom != board.Black {
		t.Errorf("one game led to %#v", went)
	}
}

func TestFiltersNarrowEveryFigure(t *testing.T) {
	d := launch(t, kim+"\nKim, M", screen.Insights)
	d.Press("games.filters")
	d.Fill("insights.min-elo", "15x")
	d.WantWords(text.Get("details.bad-rating"), "41 games")
	d.Fill("insights.min-elo", "1516")
	d.Choose("Blitz")
	d.Press("insights.all-games")
	d.wantList("My games · Blitz · Opponents 1516–", 10)
	d.Choose("As White")
	d.WantWords(text.Get("insights.no-match"))
	d.Press("insights.clear-filters")
	d.WantWords("41 games")
}

func TestAPlayersPageIsAsItWasAfterBack(t *testing.T) {
	d := launch(t, "", screen.Insights)
	d.screen.Window.Canvas().Focus(d.screen.header.find)
	d.TypeLine("kim mi")
	d.WantWords(kim, "1.e4 c5", "Black · Sicilian Defense", "a clear weakness", "Rival 20 · 1520")
	d.Press("insights.explore")
	if went := d.ComeBack(); went != (screen.ExplorePlayer{Name: kim, Side: board.Black, Moves: "e2e4 e7e6"}) {
		t.Errorf("Explore led to %#v", went)
	}
	d.PressLabel("Show 34 more")
	uitest.VisibleIn[*controls.Tile](d.screen.body)[0].Press()
	d.Key(fyne.KeyPageDown)
	before, offset := uitest.WordsIn(d.Front()), d.screen.scroll.Offset
	d.WantWords("1.e4 e6 2.d4 d5", "Rival 1 · 1501")
	d.Press("games.mine")
	d.WantWords(text.Get("insights.no-own-games"))
	d.screen.Router.Back()
	if after := uitest.WordsIn(d.Front()); !slices.Equal(after, before) || offset.Y == 0 || d.screen.scroll.Offset != offset {
		t.Errorf("at %v, not %v, it says %q", d.screen.scroll.Offset, offset, after)
	}
}

func TestSpellingsAreJoinedSeparatedAndMadeOwn(t *testing.T) {
	d := launch(t, "", screen.ShowPlayer{Name: kim})
	d.Press("insights.names")
	d.Press("insights.join")
	d.WantWords("41 games")
	d.wantOwnNames("")
	d.Press("insights.separate") // the spelling that the page was opened by
	d.WantWords("1 game · 2024-03-30")
	d.Press("insights.this-is-me")
	d.wantOwnNames("Kim, M")
	d.Press("insights.this-is-me")
	d.wantOwnNames("Kim, M\n" + kim)
	d.WantWords("My games", "41 games")
	d.Press("insights.not-me")
	d.wantOwnNames(kim)
	d.WantWords("40 games")
}

func TestReviewedMistakesLeadToPractice(t *testing.T) {
	d := launch(t, "Kim, M", screen.ShowPlayer{Name: "kim m"})
	d.WantNoWords(text.Get("train.practise"))
	d.PressLabel("Review 1 game")
	d.Script.DeliverUntil(func() bool { return d.Says("Evaluations in 1 of 1 game.") })
	d.WantWords("Commonest mistake so far: " + text.MistakeKind(explain.AllowsMate))
	d.Press("train.practise")
	went, _ := d.ComeBack().(screen.PractiseMistakes)
	if !went.Own || went.Title != text.MistakeKind(explain.AllowsMate) || len(went.Items) == 0 || went.Items[len(went.Items)-1].Played.SAN != "Nf6" {
		t.Errorf("%q has %d exercises", went.Title, len(went.Items))
	}
}

func TestEveryFindingIsPutIntoWords(t *testing.T) {
	for topic := range insight.KindTopic + 1 {
		f := insight.Finding{Topic: topic, Opening: "Italian Game", Speed: insight.Blitz, Kind: "allows-fork"}
		title, evidence := describeFinding(&f, &result{report: new(insight.Report)})
		loss, count := describeLoss(&f, &result{report: new(insight.Report)})
		if words := title + evidence + loss + count; title == "" || strings.Contains(words, "insights.") || strings.Contains(words, "no value") {
			t.Errorf("topic %d says %q and %q", topic, title, evidence)
		}
	}
}

func TestTheCommonestNameIsOfferedAndGivingItUpKeepsItsSpellings(t *testing.T) {
	d := launch(t, "", screen.Insights)
	d.Press("insights.give-name")
	d.WantWords(text.Get("insights.most-games"))
	d.Press("insights.this-is-me")
	d.Press("insights.this-is-me")
	d.wantOwnNames(kim + "\nKim, M")
	d.Press("insights.none-is-me")
	d.wantOwnNames("")
	d.screen.Router.Go(screen.ShowPlayer{Name: kim})
	d.WantWords("41 games")
}

func TestAKindOfMistakeOpensItsGameAtThatMove(t *testing.T) {
	d := launch(t, "Kim, M", screen.Insights)
	d.PressLabel("Review 1 game")
	d.Script.DeliverUntil(func() bool { return d.Says("Evaluations in 1 of 1 game.") })
	d.PressLabel(text.MistakeKind(explain.AllowsMate))
	if went, _ := d.ComeBack().(screen.StudyGame); went.Ply != 6 {
		t.Errorf("it opens at ply %d", went.Ply)
	}
}
