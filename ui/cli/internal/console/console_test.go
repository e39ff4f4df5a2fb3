package console

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"rookery/core/board"
	"rookery/core/clock"
)

const script = "start\nmove e2 e4\nmove d7 d5\nstatus\nresign black\n"

// play returns what is printed after the welcome.
func play(t *testing.T, rules board.Rules, input string) string {
	t.Helper()
	var welcome, out strings.Builder
	config := Config{Name: "Rookery", Rules: rules, DataFolder: t.TempDir(), Now: clock.System()}
	if err := Run(t.Context(), strings.NewReader(""), &welcome, config); err != nil {
		t.Fatal(err)
	}
	if err := Run(t.Context(), iotest.OneByteReader(strings.NewReader(input)), &out, config); err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(out.String(), welcome.String())
}

func inUTF16(t *testing.T, order unicode.Endianness) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(script, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestSpellingMakesNoDifference(t *testing.T) {
	want := play(t, board.KingCapture, script)
	for name, input := range map[string]string{
		"capitals":         strings.ToUpper(script),
		"spaces and tabs":  "  " + strings.NewReplacer(" ", " \t ", "\n", " \n\t").Replace(script),
		"very many spaces": strings.ReplaceAll(script, " ", strings.Repeat(" ", 3*longestLine)),
		"no-break spaces":  strings.ReplaceAll(script, " ", "\u00A0"),
		"blank lines":      "\n" + strings.ReplaceAll(script, "\n", "\n\n \n"),
		"CRLF":             strings.ReplaceAll(script, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(script, "\n", "\r"),
		"BOM":              "\uFEFF" + script,
		"files joined":     strings.ReplaceAll(script, "\n", "\n\uFEFF"),
		"no last line end": strings.TrimSpace(script),
		"UTF-16LE":         inUTF16(t, unicode.LittleEndian),
		"UTF-16BE":         inUTF16(t, unicode.BigEndian),
	} {
		if got := play(t, board.KingCapture, input); got != want {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestNonsenseGivesOneErrorAndTheGameGoesOn(t *testing.T) {
	want := play(t, board.KingCapture, script)
	for name, line := range map[string]string{
		"long word":       strings.Repeat("x", 200_000),
		"many words":      strings.Repeat("quit ", 20_000),
		"invalid UTF-8":   "\xFF\xC0\x80",
		"invalid square":  "move \xC3 e4",
		"control codes":   "\x00\x1B[2J",
		"a script's line": "Result: 1-0",
	} {
		complaint, rest, _ := strings.Cut(play(t, board.KingCapture, line+"\n"+script), "\n")
		if !strings.HasPrefix(complaint, errorPrefix) || len(complaint) > 200 || strings.ContainsAny(complaint, "\x00\x1B") || rest != want {
			t.Errorf("%s: got %q, then\n%s", name, complaint, rest)
		}
	}
}

func TestChess960IsShuffledForEachGame(t *testing.T) {
	numbers := regexp.MustCompile(`position \d+`).FindAllString(play(t, board.Chess960, strings.Repeat("start\n", 10)), -1)
	if len(numbers) != 10 || len(slices.Compact(slices.Clone(numbers))) == 1 {
		t.Errorf("ten starts gave %q", numbers)
	}
}

var (
	looksLikeScriptLine = regexp.MustCompile(`^(White|Black|Result|Room|\[)|to move$`)
	scriptLine          = regexp.MustCompile(`^((White|Black)( to move|: \d+\.[05]| leads by \d+\.[05])|Result: (1-0|0-1|1/2-1/2|\*) \(.+\)|Room [1-9]\d*|\[ERROR\] \S.*|\[\w+ ".*"\])$`)
)

func FuzzConsole(f *testing.F) {
	f.Add(script, uint8(board.KingCapture))
	f.Add("start\nmove f2 f3\nmove e7 e5\nmove g2 g4\nmove d8 h4\nundo\ndraw\nend\nnew\nhelp\n", uint8(board.Standard))
	f.Add("\xFF\xFEs\x00\n\x00\xD8", uint8(board.Chess960))
	f.Add("start\rmove a7 a8 \xFF\r\nend", uint8(board.Chess960))
	f.Add("7\nrooms\nexport\npause\nrestore\nnew\nresume 7\nstart -1\n", uint8(board.Standard))
	f.Fuzz(func(t *testing.T, input string, choice uint8) {
		all := board.AllRules()
		out := play(t, all[int(choice)%len(all)], input)
		if !utf8.ValidString(out) {
			t.Errorf("invalid UTF-8 in %q", out)
		}
		for line := range strings.SplitSeq(out, "\n") {
			if looksLikeScriptLine.MatchString(line) && !scriptLine.MatchString(line) {
				t.Errorf("a script would misread %q", line)
			}
		}
		if refused, typed := strings.Count("\n"+out, "\n"+errorPrefix), strings.Count(input, "\n")+strings.Count(input, "\r")+1; refused > typed {
			t.Errorf("%d errors for %d lines", refused, typed)
		}
	})
}
