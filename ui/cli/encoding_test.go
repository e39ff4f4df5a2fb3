package cli

import (
	"os"
	"strings"
	"testing"
)

func withFiles(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

const koreanGame = "[White \"\xb1\xe8\xb9\xce\xbc\xf6\"]\n\n1. e4 *\n\n"

func TestWesternIsMentionedOnceAndOnlyWhenAssumed(t *testing.T) {
	withFiles(t, map[string]string{"korean": koreanGame + koreanGame, "western": "1. d4 {tr\xe8s} *", "unicode": "1. c4 {très} *"})
	for command, mentioned := range map[string]bool{
		"import unicode korean western":    true,
		"review --time 1ms korean":         true,
		"import unicode":                   false,
		"review --time 1ms unicode":        false,
		"import --encoding latin1 western": false,
	} {
		f := newFixture(t, "", strings.Fields(command)...)
		if f.run() != success || mentioned && !f.warnedOnce("--encoding") || !mentioned && f.errs.Len() > 0 {
			t.Errorf("%s printed %q", command, &f.errs)
		}
	}
}

func TestAChosenEncodingIsUsed(t *testing.T) {
	withFiles(t, map[string]string{"korean": koreanGame})
	for _, commands := range [][]string{{"import korean --encoding EUC-KR", "export"}, {"review korean --time 1ms --encoding=cp949"}} {
		data, printed := t.TempDir(), ""
		for _, command := range commands {
			f := newFixture(t, "", append(strings.Fields(command), "--data", data)...)
			if f.run() != success || f.errs.Len() > 0 {
				t.Errorf("%s printed %q", command, &f.errs)
			}
			printed = f.out.String()
		}
		if !strings.Contains(printed, `[White "김민수"]`) {
			t.Errorf("%s printed %q", commands, printed)
		}
	}
}

func TestAnUnknownEncodingIsWrongUsage(t *testing.T) {
	for _, command := range []string{"import", "review"} {
		if f := newFixture(t, "", command, "games", "--encoding", "klingon"); f.run() != wrongUsage || !f.warnedOnce(`"klingon"`) {
			t.Errorf("%s printed %q", command, &f.errs)
		}
	}
}

func TestADatabasePointsToRestore(t *testing.T) {
	withFiles(t, map[string]string{"backup": "SQLite format 3\x00\x10\x00[Event \"a\"] 1. e4 *"})
	for _, command := range []string{"import", "review"} {
		if f := newFixture(t, "", command, "backup"); f.run() != failure || !f.warnedOnce("rookery restore") {
			t.Errorf("%s printed %q", command, &f.errs)
		}
	}
}
