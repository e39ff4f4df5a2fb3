package online_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"rookery/core/online"
	"rookery/core/online/onlinetest"
)

func TestEachFailureHasItsOwnProblem(t *testing.T) {
	huge := strings.Repeat("x", 5<<20)
	for _, c := range []struct {
		request online.Request
		path    string
		handler http.HandlerFunc
		want    online.Problem
	}{
		{online.Request{Site: online.Lichess, Name: "nobody"}, "", nil, online.UnknownAccount},
		{online.Request{Site: online.ChessCom, Name: "nobody"}, "", nil, online.UnknownAccount},
		{online.Request{Site: online.Lichess, Study: "Nothing1"}, "", nil, online.UnknownStudy},
		{study, studyPath, status(http.StatusForbidden), online.UnknownStudy},
		{study, studyPath, answer("<html>1. e4</html>"), online.Malformed},
		{study, studyPath, dropAfter("[Event \"A\"]\n\n1. e4"), online.CutOff},
		{study, studyPath, answer(strings.Repeat(huge, 7)), online.Oversized},
		{lichess, profilePath, answer(`{"id":"adaplays","disabled":true}`), online.ClosedAccount},
		{lichess, profilePath, answer("<html>"), online.Malformed},
		{lichess, profilePath, status(http.StatusNotModified), online.Malformed},
		{lichess, exportPath, status(http.StatusNotFound), online.Withheld},
		{lichess, exportPath, status(http.StatusForbidden), online.Forbidden},
		{lichess, exportPath, status(http.StatusBadGateway), online.ServerFailed},
		{lichess, exportPath, status(http.StatusTooManyRequests), online.RateLimited},
		{lichess, exportPath, answer(`{"error":"no"}`), online.Malformed},
		{lichess, exportPath, answer(`{"id":"` + huge), online.Oversized},
		{lichess, exportPath, http.RedirectHandler(exportPath, http.StatusFound).ServeHTTP, online.Malformed},
		{chessCom, playerPath, status(http.StatusGone), online.ClosedAccount},
		{chessCom, playerPath, status(http.StatusForbidden), online.Forbidden},
		{chessCom, archivesPath, answer(`{"archives":["../../other"]}`), online.Malformed},
		{chessCom, archivesPath, answer(`{}`), online.Malformed},
		{chessCom, januaryPath, answer(`{"games":[{"url":`), online.CutOff},
		{chessCom, januaryPath, answer(`{"games":[`), online.CutOff},
		{chessCom, januaryPath, dropAfter(`{"games":[`), online.CutOff},
		{chessCom, januaryPath, answer(`{"code":0}`), online.Malformed},
		{chessCom, januaryPath, answer(`{"games":[{"pgn":"` + huge), online.Oversized},
	} {
		t.Run(string(c.want), func(t *testing.T) {
			f := newFixture(t, onlinetest.Games(1)...)
			f.server.Override(c.path, c.handler)
			f.wantProblem(c.request, c.want)
			f.wantSources("")
			if c.want == online.UnknownAccount && len(f.Accounts().List()) > 0 {
				t.Error("it was remembered")
			}
			if c.path != "" {
				f.server.Override(c.path, nil)
				f.wantNew(c.request, 1)
			}
		})
	}
}

func TestEmptyAndClosedAccountsAreToldApart(t *testing.T) {
	f := newFixture(t)
	if !f.wantNew(lichess, 0).Empty || !f.wantNew(chessCom, 0).Empty {
		t.Error("an account is not reported as empty")
	}
	f.server.Override(playerPath, answer(`{"username":"adaplays","status":"closed:fair_play_violations"}`))
	f.wantProblem(chessCom, online.ClosedAccount)
	f.server.SetGames(onlinetest.Games(1)...)
	if report := f.wantNew(chessCom, 1); !report.Closed || report.Empty {
		t.Errorf("%+v", report)
	}
}

func TestAServerThatIsAwayUntrustedOrSilent(t *testing.T) {
	f := newFixture(t)
	f.Timeout = 300 * time.Millisecond
	for _, sent := range []string{"", `{"id":`} {
		f.server.Override(profilePath, hangAfter(sent))
		f.wantProblem(lichess, online.Stalled)
	}
	selfSigned := httptest.NewTLSServer(http.NotFoundHandler())
	f.Config = f.server.Config().WithServer(selfSigned.URL)
	f.wantProblem(lichess, online.Untrusted)
	selfSigned.Close()
	f.wantProblem(lichess, online.Unreachable)
	f.Config = online.Config{}
	f.wantProblem(lichess, online.BadServer)
}

func TestTooManyRequestsIsWaitedOut(t *testing.T) {
	f := newFixture(t, onlinetest.Games(2)...)
	refuseOnce := func(retryAfter string) {
		f.server.Override(exportPath, func(w http.ResponseWriter, _ *http.Request) {
			f.server.Override(exportPath, nil)
			w.Header().Set("Date", "Mon, 01 Jan 2024 10:00:00 GMT")
			w.Header().Set("Retry-After", retryAfter)
			w.WriteHeader(http.StatusTooManyRequests)
		})
	}
	refuseOnce("1")
	began := time.Now()
	if f.wantNew(lichess, 2); time.Since(began) < time.Second {
		t.Error("it did not wait")
	}

	f.RateLimitWait = time.Minute
	for header, want := range map[string]time.Duration{"90": 90 * time.Second, "Mon, 01 Jan 2024 10:02:00 GMT": 2 * time.Minute, "": time.Minute, "-5": time.Minute} {
		refuseOnce(header)
		ctx, cancel := context.WithCancel(t.Context())
		var shown time.Duration
		_, err := f.Fetch(ctx, lichess, func(p online.Progress) {
			shown = max(shown, p.Wait)
			cancel()
		})
		cancel()
		if shown != want || !errors.Is(err, context.Canceled) {
			t.Errorf("%q: waited for %v, then %v", header, shown, err)
		}
	}
	refuseOnce("86400")
	f.wantProblem(lichess, online.RateLimited)
}

func TestTheTokenGoesOnlyToTheServerThatItWasStoredFor(t *testing.T) {
	f, other := newFixture(t, onlinetest.Games(1)...), onlinetest.New(t)
	wantToken := func(server *onlinetest.Server, want string) {
		t.Helper()
		for _, asked := range server.Requests() {
			if got := asked.Header.Get("Authorization"); got != want {
				t.Errorf("%v got %q, want %q", asked.URL, got, want)
			}
		}
	}
	f.Token = "for-lichess-itself"
	must(t, f.SetToken(" stored\n"))
	f.wantNew(lichess, 1)
	wantToken(f.server, "Bearer stored")

	f.server.Override(archivesPath, answer(`{"archives":["`+other.URL+januaryPath+`"]}`))
	f.wantNew(chessCom, 1)
	wantToken(f.server, "")
	f.server.Override(exportPath, http.RedirectHandler(other.URL+exportPath, http.StatusFound).ServeHTTP)
	f.wantProblem(lichess, online.Redirected)
	if asked := other.Requests(); len(asked) > 0 {
		t.Errorf("the other server was asked for %v", asked[0].URL)
	}
	f.server.Override(exportPath, status(http.StatusUnauthorized))
	f.wantProblem(lichess, online.TokenRefused)

	f.Config = f.WithServer(other.URL)
	f.wantNew(lichess, 0)
	wantToken(other, "")
}

func TestANameStaysOneSegmentOfThePath(t *testing.T) {
	f := newFixture(t)
	f.wantProblem(online.Request{Site: online.Lichess, Name: "a/b?c#d"}, online.UnknownAccount)
	if got := f.server.Requests()[0].RequestURI; got != "/api/user/a%2Fb%3Fc%23d" {
		t.Errorf("asked for %s", got)
	}
}
