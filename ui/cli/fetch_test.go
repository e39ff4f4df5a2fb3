package cli

import (
	"strings"
	"testing"

	"rookery/core/online"
	"rookery/core/online/onlinetest"
	"rookery/core/settings"
)

func TestFetchEndsAsAnImportDoes(t *testing.T) {
	games := onlinetest.Games(3)
	games[1].Variant = "atomic"
	server := onlinetest.New(t, games...)
	for _, site := range []string{"lichess", "Chess.com"} {
		folder := t.TempDir()
		f := newFixture(t, "", "fetch", site, "adaplays", "--mine", "--server", server.URL, "--data", folder)
		f.environment[online.TokenVariable] = "secret"
		if f.run() != success || f.out.String() != "2 imported, 0 duplicates, 0 damaged\n" || !f.warnedOnce("Left out 1 game in a variant that Rookery does not play (atomic).") {
			t.Errorf("%s: printed %q and %q", site, &f.out, &f.errs)
		}
		if names := settings.Open(folder).Current().OwnNames; names != onlinetest.Player {
			t.Errorf("%s: the names are %q", site, names)
		}
		f = newFixture(t, "", "fetch", site, "adaplays", "--server", server.URL, "--data", folder)
		if f.run() != success || f.out.String() != "0 imported, 0 duplicates, 0 damaged\n" {
			t.Errorf("%s: with nothing new, printed %q and %q", site, &f.out, &f.errs)
		}
		f = newFixture(t, "", "fetch", site, "nobody")
		f.environment[online.ServerVariable] = server.URL
		if f.run() != failure || f.out.String() != "0 imported, 0 duplicates, 0 damaged\n" || !f.warnedOnce("no account by this name") {
			t.Errorf("%s: printed %q and %q", site, &f.out, &f.errs)
		}
	}
	for _, asked := range server.Requests() {
		if asked.Header.Get("Authorization") != "" || asked.UserAgent() != "Rookery/1.2.3" {
			t.Errorf("%v came with %v", asked.URL, asked.Header)
		}
	}
}

func TestANameStaysWhileAnyOwnAccountHasIt(t *testing.T) {
	const namesake = "AdaPlays is your name on Lichess, so the games of AdaPlays on Chess.com count as yours too."
	server, folder := onlinetest.New(t, onlinetest.Games(1)...), t.TempDir()
	for _, c := range []struct {
		site, owner, names string
		warned             bool
	}{
		{"lichess", "--mine", "AdaPlays", false}, {"chess.com", "--mine", "AdaPlays", false}, {"chess.com", "--opponent", "AdaPlays", true},
		{"lichess", "--opponent", "", false}, {"lichess", "--mine", "AdaPlays", true},
	} {
		f := newFixture(t, "", "fetch", c.site, "adaplays", c.owner, "--server", server.URL, "--data", folder)
		if code, names := f.run(), settings.Open(folder).Current().OwnNames; code != success || names != c.names || f.warnedOnce(namesake) != c.warned {
			t.Errorf("%v: the names are %q after %q", c, names, &f.errs)
		}
	}
}

func TestWrongUsageOfFetchAsksNoServer(t *testing.T) {
	server := onlinetest.New(t)
	for arguments, about := range map[string]string{
		"lichess":                         "Name a site",
		"fics ada":                        "no site",
		"lichess ada bo":                  `"bo"`,
		"lichess ../ada":                  "not a user name",
		"chess.com lichess.org/@/ada":     "other site",
		"lichess ada --mine --opponent":   "either",
		"lichess ada --server no-address": "not a server's address",
	} {
		f := newFixture(t, "", strings.Fields("fetch "+arguments)...)
		f.environment[online.ServerVariable] = server.URL
		if f.run() != wrongUsage || !f.warnedOnce(about) || len(server.Requests()) > 0 {
			t.Errorf("%s: printed %q", arguments, &f.errs)
		}
	}
}
