package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"rookery/core/settings"
	"rookery/ui/internal/text"
)

func outputIn(t *testing.T, spoken settings.Language, input string, arguments ...string) string {
	t.Helper()
	text.SetLanguage(spoken)
	defer text.SetLanguage(settings.English)
	f := newFixture(t, input, arguments...)
	if code := f.run(); code != success {
		t.Fatalf("exit %d, stderr %q", code, &f.errs)
	}
	return f.out.String()
}

var scriptLine = regexp.MustCompile(`(?m)^(Room \d+|[.a-zA-Z]{8}(  \d)?|\w+ to move|(White:|Black:|Result:|\[ERROR\]) .*)$`)

func TestScriptLinesAreTheSameInKorean(t *testing.T) {
	input := "move e2 e4\nstart\nmove b2 b5\nmove b8 c6\nmove e2 e9\nhello\n" + strings.Repeat("x", 2000) +
		"\nmove e2 e4\nstatus\nrooms\nresign\nend\nnew\nresume 9\nstart\nend\n"
	korean := outputIn(t, settings.Korean, input, "console", "--clock", "5+3")
	english := outputIn(t, settings.English, input, "console", "--clock", "5+3")
	got, want := scriptLine.FindAllString(korean, -1), scriptLine.FindAllString(english, -1)
	if !slices.Equal(got, want) || !slices.Contains(got, "Result: 1-0 (Black resigned)") {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	const refusal = "[ERROR] A pawn moves one square forward, or two on its first move.\n        폰은 앞으로 한 칸, 처음에는 두 칸까지 움직입니다.\n"
	if !strings.Contains(korean, refusal) {
		t.Errorf("no translation under the refusal:\n%s", korean)
	}
	hangul := regexp.MustCompile(`\p{Hangul}`)
	for line := range strings.Lines(scriptLine.ReplaceAllString(korean, "")) {
		if line != "\n" && !hangul.MatchString(line) {
			t.Errorf("%q is not translated", line)
		}
	}
}

// Hangul is two cells wide, so columns hold only while none comes before the last.
func TestKoreanHelpKeepsItsColumns(t *testing.T) {
	for argument, row := range map[string]*regexp.Regexp{
		"console": regexp.MustCompile(`^  [ -~]{11} \S`), "--help": regexp.MustCompile(`^  [ -~]{23} \S`),
	} {
		rows := regexp.MustCompile(`(?m)^  .*`).FindAllString(outputIn(t, settings.Korean, "", argument), -1)
		if len(rows) == 0 || slices.ContainsFunc(rows, func(r string) bool { return !row.MatchString(r) }) {
			t.Errorf("%s: got\n%s", argument, strings.Join(rows, "\n"))
		}
	}
}

func TestLanguageComesFromTheDataFolder(t *testing.T) {
	folder := t.TempDir()
	if err := settings.Open(folder).Update(func(s *settings.Settings) { s.Language = settings.Korean }); err != nil {
		t.Fatal(err)
	}
	if got := chosenLanguage(newFixture(t, "", "console", "--data", folder).system); got != settings.Korean {
		t.Errorf("with a saved setting, got %s", got)
	}
	if got := chosenLanguage(newFixture(t, "", "--no-such-flag").system); got != settings.SystemLanguage {
		t.Errorf("with none, got %s", got)
	}
}
