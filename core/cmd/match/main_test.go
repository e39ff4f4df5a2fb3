package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"rookery/core/cmd/internal/corpus"
	"rookery/core/record"
	"rookery/core/uci/ucitest"
)

func play(t *testing.T, opponent ucitest.Script, arguments ...string) (string, error) {
	t.Helper()
	quoted := func(script ucitest.Script) string { return `"` + ucitest.File(t, script) + `"` }
	given, err := parseFlags(append([]string{
		"-a", quoted(ucitest.Healthy), "-b", quoted(opponent), "-rules", "chess960", "-depth", "1", "-games", "2",
	}, arguments...), io.Discard)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = run(t.Context(), given, &out)
	return out.String(), err
}

func TestAnEngineThatForfeitsIsRestarted(t *testing.T) {
	for script, want := range map[ucitest.Script]string{
		ucitest.Dies:   "Scripted dies: illegal moves 0, crashes 2, losses on time 0\n",
		ucitest.Cheats: "Scripted cheats: illegal moves 2, crashes 0, losses on time 0\n",
	} {
		out, err := play(t, script)
		if err != nil || !strings.Contains(out, want) || !strings.HasSuffix(out, "score 100.0%, Elo +Inf; without the 2 forfeited: no games\n") {
			t.Errorf("%v after\n%s", err, out)
		}
	}
}

func TestGamesAreWrittenAsPGN(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.pgn")
	out, err := play(t, ucitest.Healthy, "-pgn", path, "-concurrency", "2")
	if err != nil || !strings.Contains(out, "Scripted sound (a) against Scripted sound (b), 2 games") || !strings.HasSuffix(out, "no forfeits\n") {
		t.Fatalf("%v after\n%s", err, out)
	}
	decided := 0
	err = corpus.Read(path, func(game corpus.Game) error {
		if game.Result != record.Unfinished && len(game.Moves) > 0 {
			decided++
		}
		return nil
	})
	if text, _ := os.ReadFile(path); err != nil || decided != 2 {
		t.Errorf("%v in\n%s", err, text)
	}
}

func TestBadFlagsAreReportedBeforePlay(t *testing.T) {
	for arguments, want := range map[string]string{
		"-tc fast":                        "seconds",
		"-tc 0+1":                         "above zero",
		"-b-nodes -1":                     "above zero",
		"-games 0":                        "1 or more",
		"-rules standard":                 "-openings",
		"--uci":                           "not defined",
		"uci":                             "quotes",
		"-a-option Hush=1":                `no option "hush"`,
		"-a-option Hash=0":                "Hash cannot be",
		"-a ./missing":                    "cannot start",
		"-rules king-capture -openings x": "does not play king-capture",
	} {
		if out, err := play(t, ucitest.Plain, strings.Fields(arguments)...); err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: %v after %q", arguments, err, out)
		}
	}
}

func TestAPlayersOwnLimitsReplaceTheSharedOnes(t *testing.T) {
	engine := `"` + ucitest.File(t, ucitest.Healthy) + `"`
	given, err := parseFlags([]string{"-a", engine, "-b", engine, "-openings", "x", "-tc", "5+0.05", "-b-movetime", "0.1"}, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	first, err := given.players[0].player(t.Context(), given)
	if err != nil || first.Clock != defaultLimits.clock || first.Limits.MoveTime != 0 {
		t.Errorf("got %+v, %v", first, err)
	}
	second, err := given.players[1].player(t.Context(), given)
	if err != nil || second.Clock.Base != 0 || second.Limits.MoveTime != 100*time.Millisecond {
		t.Errorf("got %+v, %v", second, err)
	}
}
