package ui

import (
	"testing"

	"rookery/core/online/onlinetest"
	"rookery/core/record"
	"rookery/core/settings"
	"rookery/ui/internal/app"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/dialog/fetch"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

func openOnline(t *testing.T, games ...onlinetest.Game) (driver, *onlinetest.Server) {
	t.Helper()
	server := onlinetest.New(t, games...)
	return openWindow(t, t.TempDir(), func(config *app.Config) { config.Online = server.Config() }), server
}

func (d driver) fetchName(typed string) {
	d.t.Helper()
	d.Fill("fetch.name-hint", typed)
	d.Press("fetch.go")
}

func TestANameIsTypedOnceAndThenOneClickBringsWhatIsNew(t *testing.T) {
	games := onlinetest.Games(5)
	d, server := openOnline(t, games[:3]...)
	d.window.started()
	d.pick("menu.fetch")
	if len(server.Requests()) > 0 || fetch.NewGames(d.Session).Enabled() {
		t.Error("something is known or asked before a name is given")
	}
	d.fetchName("adaplays")
	d.WantWords("Lichess / AdaPlays: 3 new games.")
	if names := d.Settings.Current().OwnNames; names != onlinetest.Player || !d.at(screen.Games) {
		t.Errorf("the names are %q, or the games are not shown", names)
	}

	d.window.Router.Go(screen.Play)
	fetch.NewGames(d.Session).Run()
	d.WantWords("No new games.")
	if !d.at(screen.Play) {
		t.Error("it left the board with nothing to show")
	}
	server.SetGames(games...)
	d.pick("menu.fetch")
	d.Press("fetch.new")
	d.WantWords("2 new games.")

	d.pick("menu.fetch")
	d.Press("fetch.forget")
	d.WantWords(text.Get("fetch.no-accounts"))
	if fetch.NewGames(d.Session).Enabled() {
		t.Error("there is still an account to fetch")
	}
}

func TestAMistypedNameCanBeMendedAndAnOpponentIsNotMe(t *testing.T) {
	d, _ := openOnline(t, onlinetest.Games(2)...)
	d.pasteText("https://www.chess.com/member/adaplayz")
	d.Press("fetch.opponents")
	d.fetchName("ada plays")
	d.WantWords("is not a user name")
	d.fetchName("adaplayz")
	d.WantWords("Chess.com has no account by this name.")
	d.Press("fetch.again")
	if typed := d.Field("fetch.name-hint").Text; typed != "adaplayz" {
		t.Errorf("the field has %q", typed)
	}
	d.fetchName("adaplays")
	d.WantWords("Chess.com / AdaPlays: 2 new games.")
	if names := d.Settings.Current().OwnNames; names != "" {
		t.Errorf("the names are %q", names)
	}
}

func TestAPastedStudyLinkIsFetchedOnceAndCanBeCancelled(t *testing.T) {
	const link = "https://lichess.org/study/" + onlinetest.Study + "/Chap0001"
	d, _ := openOnline(t, onlinetest.Games(2)...)
	d.Work.Hold()
	d.pasteText(link)
	d.pasteText(link)
	d.WantWords("Fetching Lichess / " + onlinetest.Study)
	if waiting := d.Imports.Status().Waiting; waiting > 0 {
		t.Errorf("%d more are waiting", waiting)
	}
	d.Press("action.cancel")
	d.Work.Release()
	d.WantWords(text.Get("fetch.stopped"))
	d.pasteText(link)
	d.WantWords("Open games (" + onlinetest.Study + "): 2 new games.")
}

func TestATokenIsSentOnceSavedAndNeverShown(t *testing.T) {
	d, server := openOnline(t)
	d.pick("menu.fetch")
	d.Press("fetch.token")
	d.Fill("fetch.token-hint", "lip_secret")
	d.Press("action.save")
	d.fetchName("adaplays")
	d.WantWords(text.Get("fetch.empty"))
	if sent := server.Requests()[0].Header.Get("Authorization"); sent != "Bearer lip_secret" {
		t.Errorf("sent %q", sent)
	}
	d.pick("menu.fetch")
	d.Press("fetch.token")
	if shown := d.Field("fetch.token-replace").Text; shown != "" {
		t.Errorf("the field has %q", shown)
	}
	d.Press("fetch.token-remove")
	if d.Online.HasToken() {
		t.Error("it is still stored")
	}
}

func TestMyOnlineRatingSetsTheComputerUnlessIHaveChosen(t *testing.T) {
	for chosen, want := range map[record.Rating]record.Rating{settings.Defaults().Opponent.Strength.Rating(): 1500, 900: 900} {
		d, _ := openOnline(t, onlinetest.Games(2)...)
		apptest.Must(t, d.Settings.Update(func(s *settings.Settings) { s.Opponent.Strength = chosen.Stored() }))
		d.pick("menu.fetch")
		d.fetchName(onlinetest.Player)
		d.WantWords("1-0 · You won")
		d.Press("insights.work-on")
		if got := d.Settings.Current().Opponent.Strength.Rating(); got != want || !d.at(screen.Insights) {
			t.Errorf("the computer's %v became %v, or Insights is not shown", chosen, got)
		}
	}
}
