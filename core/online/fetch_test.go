package online_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rookery/core/backup"
	"rookery/core/library"
	"rookery/core/online"
	"rookery/core/online/onlinetest"
	"rookery/core/review"
	"rookery/core/settings"
)

func TestAnAccountStaysOneSourceAndOnlyNewGamesAreAskedFor(t *testing.T) {
	onBothSites(t, func(t *testing.T, request online.Request) {
		games := onlinetest.Games(90)
		f := newFixture(t, games[:80]...)
		f.wantNew(request, 80)
		f.wantExported("[%clk 0:02:58]", `[TimeControl "180+2"]`, `[BlackElo "1620"]`, `[Date "2024.01.20"]`)
		if report := f.wantNew(request, 0); *f.sent > 1 || report.Duplicates != 0 || report.Empty {
			t.Errorf("with nothing new: %+v", report)
		}
		f.server.SetGames(games...)
		f.server.Requests()
		request.Name = "ADAPLAYS"
		f.wantNew(request, 10)
		f.wantSources(request.Site.Title() + " / AdaPlays 90")
		for _, asked := range f.server.Requests() {
			if asked.UserAgent() != "Rookery/1.2.3" || asked.URL.Path == januaryPath {
				t.Errorf("asked for %v as %q", asked.URL, asked.UserAgent())
			}
		}
		if accounts := f.Accounts().List(); len(accounts) != 1 || accounts[0].Name != "AdaPlays" || accounts[0].Fetched.IsZero() {
			t.Errorf("the accounts are %+v", accounts)
		}
	})
}

func TestAGameSentAgainInAnotherFormIsNotDoubled(t *testing.T) {
	onBothSites(t, func(t *testing.T, request online.Request) {
		games := onlinetest.Games(1)
		f := newFixture(t, games[0], games[0])
		f.wantNew(request, 1)
		earlier := f.exported()
		for _, c := range []struct {
			opponent, moves string
			updated         int
		}{{"Renamed", games[0].Moves, 0}, {"Renamed", withEvals, 1}, {"Bo", withEvals, 0}, {"Bo", "1. e4 e5", 0}} {
			games[0].Opponent, games[0].Moves = c.opponent, c.moves
			f.server.SetGames(games...)
			if report := f.wantNew(request, 0); *f.sent != 1 || report.Updated != c.updated {
				t.Errorf("%v: %+v", c, report)
			}
		}
		f.wantSources(request.Site.Title() + " / AdaPlays 1")
		f.wantExported("[%eval #-3]", `[Black "Bo"]`)
		if report := f.importText(earlier); report.Imported != 0 {
			t.Errorf("its earlier form was imported again: %+v", report)
		}
	})
}

func TestAGameDownloadedByHandIsKnownAndKeepsItsComments(t *testing.T) {
	games := onlinetest.Games(2)
	f := newFixture(t, games...)
	games[0].Moves, games[1].Moves = "1. e4 e5", "1. e4 {Nervous.} e5"
	f.importText(games[0].PGN("Site", "http://lichess.org/game0000") + "\n" + games[1].PGN("Site", "https://lichess.org/game0001"))
	if report := f.wantNew(lichess, 0); report.Updated != 1 {
		t.Errorf("%+v", report)
	}
	f.wantSources("mine.pgn 2, Lichess / AdaPlays 2")
	f.wantExported("Nervous.", "[%clk")
}

func TestVariantsAreCountedOnceAndLeftOut(t *testing.T) {
	onBothSites(t, func(t *testing.T, request online.Request) {
		games := onlinetest.Games(5)
		games[0].Variant, games[3].Variant, games[4].Variant = "atomic", "crazyhouse", "atomic"
		f := newFixture(t, games[:4]...)
		if report := f.wantNew(request, 2); !maps.Equal(report.Variants, map[string]int{"atomic": 1, "crazyhouse": 1}) {
			t.Errorf("left out %v", report.Variants)
		}
		f.server.SetGames(games...)
		if report := f.wantNew(request, 0); !maps.Equal(report.Variants, map[string]int{"atomic": 1}) {
			t.Errorf("then left out %v", report.Variants)
		}
	})
}

func TestACorrespondenceGameComesWhenItHasEnded(t *testing.T) {
	games := onlinetest.Games(40)
	games[1].Status, games[2].Status, games[3].Status, games[4].Status = "started", "started", "started", "aborted"
	f := newFixture(t, games...)
	f.wantNew(lichess, 36)
	f.wantNew(lichess, 0)
	games[1].Status = "mate"
	f.server.SetGames(slices.Delete(slices.Clone(games), 3, 4)...)
	if report := f.wantNew(lichess, 1); *f.sent > 2 {
		t.Errorf("all since then came again: %+v", report)
	}
	if left := f.Accounts().List()[0].Resume.Unfinished; len(left) != 1 || left["game0002"] == 0 {
		t.Errorf("still waiting for %v", left)
	}
}

func TestALichessGameWithoutPGNIsPutTogether(t *testing.T) {
	f := newFixture(t)
	f.server.Override(exportPath, answer(`{"id":"a1","rated":true,"speed":"blitz","variant":"standard","createdAt":1705752000000,"status":"outoftime",`+
		`"players":{"white":{"user":{"name":"A\"]da"},"rating":1500},"black":{"aiLevel":3}},"winner":"black","moves":"f3 e5 g4",`+
		`"clock":{"initial":180,"increment":2},"clocks":[18003,18003,6120,5],"analysis":[{"eval":-45},{"eval":0},{"mate":-1}]}`+"\n\n"+
		`{"id":"a2","variant":"chess960","createdAt":1705752000001,"status":"draw","moves":"O-O-O","initialFen":"nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 w KQkq - 0 1"}`+"\n"+
		`{"id":"a3","variant":"standard","createdAt":1705752000002,"status":"resign"}`))
	if report := f.wantNew(lichess, 2); report.Unreadable != 1 {
		t.Errorf("%+v", report)
	}
	f.wantExported(`[White "A\"]da"]`, `[Black "lichess AI level 3"]`, `[WhiteElo "1500"]`, `[Date "2024.01.20"]`, `[TimeControl "180+2"]`,
		"[%eval -0.45] [%clk 0:03:00]", "[%eval #-1] [%clk 0:01:01]", `[Result "0-1"]`, `[Variant "Chess960"]`, "O-O-O 1/2-1/2")
}

func TestABrokenFetchKeepsItsGamesAndIsResumed(t *testing.T) {
	games := onlinetest.Games(10)
	newestFirst := slices.Clone(games)
	slices.Reverse(newestFirst)
	for name, c := range map[string]struct {
		handler      http.HandlerFunc
		mostRepeated int
	}{
		"dropped":      {dropAfter(lines(games[:6]...)), 2},
		"half a line":  {answer(lines(games[:6]...) + games[6].Line()[:40]), 2},
		"newest first": {dropAfter(lines(newestFirst[:6]...)), 6},
	} {
		f := newFixture(t, games...)
		f.server.Override(exportPath, c.handler)
		if report := f.wantProblem(lichess, online.CutOff); report.Imported != 6 || !report.Account.Fetched.IsZero() {
			t.Errorf("%s: %+v", name, report)
		}
		f.server.Override(exportPath, nil)
		if report := f.wantNew(lichess, 4); *f.sent-4 > c.mostRepeated {
			t.Errorf("%s: it began again: %+v", name, report)
		}
	}
}

func TestCancelKeepsTheGamesSoFar(t *testing.T) {
	onBothSites(t, func(t *testing.T, request online.Request) {
		f := newFixture(t, onlinetest.Games(30)...)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		report, err := f.Fetch(ctx, request, func(p online.Progress) {
			if p.Games == 17 {
				cancel()
			}
		})
		if !errors.Is(err, context.Canceled) || report.Imported != 17 {
			t.Fatalf("got %+v and %v", report, err)
		}
		f.wantNew(request, 13)
	})
}

func TestGamesThatCouldNotBeStoredComeAgain(t *testing.T) {
	onBothSites(t, func(t *testing.T, request online.Request) {
		f := newFixture(t, onlinetest.Games(3)...)
		obstacle := filepath.Join(f.Folder, "library.db")
		if _, err := f.Fetch(t.Context(), request, func(p online.Progress) {
			if p.Games == 3 {
				must(t, os.MkdirAll(obstacle, 0o700))
			}
		}); err == nil {
			t.Fatal("it was stored")
		}
		must(t, os.RemoveAll(obstacle))
		f.wantNew(request, 3)
	})
}

func TestRemovingTheImportBringsItsGamesAgain(t *testing.T) {
	onBothSites(t, func(t *testing.T, request online.Request) {
		f := newFixture(t, onlinetest.Games(80)...)
		report := f.wantNew(request, 80)
		// A reviewed game stays, and with it the import.
		game, err := f.Library.Record(report.First, nil)
		must(t, err)
		must(t, f.Library.SaveReview(report.First, new(review.Review).For(game)))
		_, err = f.Library.RemoveImport(report.Source)
		must(t, err)
		f.wantNew(request, 79)
		f.wantSources(request.Site.Title() + " / AdaPlays 80")
	})
}

func TestAnImportRemovedDuringAFetchIsFetchedAgain(t *testing.T) {
	f := newFixture(t, onlinetest.Games(600)...)
	_, err := f.Fetch(t.Context(), lichess, func(p online.Progress) {
		if p.Games == 550 {
			sources, err := f.Library.Sources()
			must(t, err)
			_, err = f.Library.RemoveImport(sources[0].ID)
			must(t, err)
		}
	})
	must(t, err)
	_, err = f.try(lichess)
	must(t, err)
	f.wantSources("Lichess / AdaPlays 600")
}

func TestAnOlderLibraryGetsTheLaterGamesAgain(t *testing.T) {
	onBothSites(t, func(t *testing.T, request online.Request) {
		games := onlinetest.Games(120)
		f := newFixture(t, games[:5]...)
		f.wantNew(request, 5)
		path := filepath.Join(f.Folder, "library.db")
		older, err := os.ReadFile(path)
		must(t, err)
		f.server.SetGames(games...)
		f.wantNew(request, 115)
		f.Library.Close()
		must(t, os.WriteFile(path, older, 0o600))
		f.Library = library.New(f.Folder)
		defer f.Library.Close()
		f.wantNew(request, 115)
	})
}

func TestABackupHasTheAccountsAndNotTheToken(t *testing.T) {
	games := onlinetest.Games(9)
	f, path := newFixture(t, games[:8]...), filepath.Join(t.TempDir(), "backup.db")
	must(t, f.SetToken("secret-token"))
	f.wantNew(online.Request{Site: online.Lichess, Name: "adaplays", Owner: online.Me}, 8)
	must(t, backup.Save(t.Context(), f.Folder, path))
	if data, err := os.ReadFile(path); err != nil || strings.Contains(string(data), "secret-token") {
		t.Errorf("the backup has the token, or %v", err)
	}
	for _, name := range []string{online.AccountsFile, online.TokenFile} {
		if err := backup.Replace(t.Context(), f.Folder, filepath.Join(f.Folder, name)); !errors.As(err, new(*backup.ReservedError)) {
			t.Errorf("a backup over %s: %v", name, err)
		}
	}

	empty, used := f.inNewFolder(), f.inNewFolder()
	f.server.SetGames(games[7:]...)
	used.wantNew(lichess, 2)
	for _, to := range []fixture{empty, used} {
		_, err := backup.Restore(t.Context(), to.Folder, path)
		must(t, err)
	}
	used.wantSources("Lichess / AdaPlays 9")
	if accounts := empty.Accounts().List(); len(accounts) != 1 || !accounts[0].Own || accounts[0].Resume.Games != 8 || empty.HasToken() {
		t.Errorf("restored %+v", accounts)
	}
	empty.wantNew(lichess, 1)
}

func TestARenamedPlayerKeepsTheirAccountAndSource(t *testing.T) {
	games := onlinetest.Games(3)
	f := newFixture(t, games[:2]...)
	f.wantNew(chessCom, 2)
	const renamed = "/pub/player/ada2"
	f.server.Override(playerPath, http.RedirectHandler(renamed, http.StatusMovedPermanently).ServeHTTP)
	f.server.Override(renamed, answer(`{"username":"ada2","player_id":7,"url":"https://www.chess.com/member/Ada2"}`))
	f.server.Override(renamed+"/games/archives", answer(`{"archives":["/games/2024/01"]}`))
	f.server.Override(renamed+"/games/2024/01", func(w http.ResponseWriter, r *http.Request) { onlinetest.Month(w, r, games) })
	f.wantNew(chessCom, 1)
	f.wantSources("Chess.com / AdaPlays 3")
	if accounts := f.Accounts().List(); len(accounts) != 1 || accounts[0].Name != "Ada2" {
		t.Errorf("the accounts are %+v", accounts)
	}
}

func TestAMissingMonthIsAskedForAgainUnlessItIsGone(t *testing.T) {
	for code, later := range map[int]int{http.StatusNotFound: 12, http.StatusGone: 0} {
		f := newFixture(t, onlinetest.Games(100)...)
		f.server.Override(januaryPath, status(code))
		if report, err := f.try(chessCom); report.Imported != 88 || (err == nil) != (code == http.StatusGone) {
			t.Errorf("%d: %+v and %v", code, report, err)
		}
		f.server.Override(januaryPath, nil)
		f.wantNew(chessCom, later)
	}
}

func TestAMonthThatGrowsAfterTheNextHasBegunIsReadAgain(t *testing.T) {
	games := onlinetest.Games(14)
	f := newFixture(t, games[0], games[13])
	f.wantNew(chessCom, 2)
	f.server.SetGames(games[0], games[11], games[13])
	if report := f.wantNew(chessCom, 1); *f.sent != 2 || report.Duplicates != 0 {
		t.Errorf("February's ETag was not followed: %+v", report)
	}
}

func TestWhoseAnAccountIsDecidesTheOwnNames(t *testing.T) {
	f, chosen := newFixture(t), settings.Settings{OwnNames: "Lovelace, Ada"}
	for _, c := range []struct {
		owner online.Owner
		want  string
	}{
		{online.AsBefore, "Lovelace, Ada"}, {online.Me, "Lovelace, Ada\nAdaPlays"}, {online.AsBefore, "Lovelace, Ada\nAdaPlays"}, {online.Opponent, "Lovelace, Ada"},
	} {
		report := f.wantNew(online.Request{Site: online.Lichess, Name: "adaplays", Owner: c.owner}, 0)
		if report.UpdateOwnNames(&chosen); chosen.OwnNames != c.want {
			t.Errorf("as %q: the names are %q", c.owner, chosen.OwnNames)
		}
	}
}

func TestAnAccountForgottenDuringItsFetchStaysForgotten(t *testing.T) {
	f := newFixture(t, onlinetest.Games(2)...)
	_, err := f.Fetch(t.Context(), lichess, func(online.Progress) {
		must(t, f.Accounts().Forget(&online.Account{Site: online.Lichess, Name: "adaplays"}))
	})
	if accounts := f.Accounts().List(); err != nil || len(accounts) > 0 {
		t.Errorf("got %+v and %v", accounts, err)
	}
	f.wantNew(lichess, 0)
	f.wantSources("Lichess / AdaPlays 2")
}

func TestAStudyBringsItsChaptersAndTheirRevisions(t *testing.T) {
	chapters := onlinetest.Games(3)
	f := newFixture(t, chapters...)
	f.wantNew(study, 3)
	chapters[0].Moves += " 2. Nf3 {New.}"
	chapters[1].Moves = "1. d4"
	f.server.SetGames(chapters...)
	if report := f.wantNew(study, 0); report.Updated != 2 || report.Account != nil {
		t.Errorf("%+v", report)
	}
	f.wantNew(study, 0)
	f.wantSources(fmt.Sprintf("Lichess / Open games (%s) 3", onlinetest.Study))
	f.wantExported("New.")
}

func TestAnAccountIsListedFromItsLatestGameAndAStudyFromItsFirstChapter(t *testing.T) {
	for request, want := range map[online.Request]string{lichess: "2024-02-08", chessCom: "2024-02-08", study: "2024-01-20"} {
		f := newFixture(t, onlinetest.Games(20)...)
		f.wantNew(request, 20)
		listing, err := f.Library.List(t.Context(), library.Query{})
		if err != nil || listing.Game(0).Date.String() != want {
			t.Errorf("%v begins with %v, and %v", request, listing.Game(0).Date, err)
		}
	}
}
