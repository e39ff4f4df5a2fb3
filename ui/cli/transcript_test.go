package cli

import (
	goflag "flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A transcript in testdata is a terminal as a player would see it: "# " starts
// a comment, "$ rookery" a run and "> " a typed line. All else is output, which
// go test ./ui/cli -update writes afresh. Each run has an empty data folder,
// unless runs share one with --data. Time stands still.
var update = goflag.Bool("update", false, "rewrite the output in the transcripts")

func TestTranscripts(t *testing.T) {
	folder, err := filepath.Abs("testdata")
	if err != nil {
		t.Fatal(err)
	}
	files, err := fs.Glob(os.DirFS(folder), "*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, name := range files {
		t.Run(name, func(t *testing.T) {
			file := filepath.Join(folder, name)
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if !*update {
				compareLines(t, replay(t, string(want)), string(want))
			} else if err := os.WriteFile(file, []byte(replay(t, string(want))), 0o600); err != nil {
				t.Fatal(err)
			}
		})
	}
}

// The documented example stands here so that -update cannot rewrite it.
func TestDocumentedExample(t *testing.T) {
	const example = `$ rookery console
> start
Room 1
RNBQKBNR  8
PPPPPPPP  7
........  6
........  5
........  4
........  3
pppppppp  2
rnbqkbnr  1

abcdefgh
White to move
> move b2 b5
[ERROR] A pawn moves one square forward, or two on its first move.
> status
White: 38.0
Black: 38.0
Even on points
> end
White: 38.0
Black: 38.0
Result: * (stopped, even on points)
`
	compareLines(t, replay(t, example), example)
}

func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"(end)", "\n"), strings.Split(want+"(end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d:\n got %q\nwant %q", i+1, gotLines[i], wantLines[i])
		}
	}
}

func replay(t *testing.T, transcript string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	var screen strings.Builder
	var script []string
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "$ ") || strings.HasPrefix(line, "> ") {
			script = append(script, line)
		}
	}
	for len(script) > 0 {
		line, typed := script[0], 1
		for typed < len(script) && script[typed][0] == '>' {
			typed++
		}
		screen.WriteString(line)
		if commandLine, isRun := strings.CutPrefix(line, "$ rookery"); isRun {
			screen.WriteString(replayRun(t, commandLine, script[1:typed]))
		}
		script = script[typed:]
	}
	return screen.String()
}

var shellWord = regexp.MustCompile(`'[^']*'|\S+`)

func replayRun(t *testing.T, commandLine string, typed []string) string {
	t.Helper()
	f := newFixture(t, "")
	for _, word := range shellWord.FindAllString(commandLine, -1) {
		f.arguments = append(f.arguments, strings.Trim(word, "'"))
	}
	keys := &scriptedInput{lines: typed, screen: &f.out}
	f.stdin = keys
	code := f.run()
	for _, line := range keys.lines {
		f.out.WriteString(line + "(never read)\n")
	}
	for line := range strings.Lines(f.errs.String()) {
		f.out.WriteString("(stderr) " + line)
	}
	if code != success {
		fmt.Fprintf(&f.out, "(exit %d)\n", code)
	}
	return f.out.String()
}

// scriptedInput gives one line to each read and echoes it, as a terminal does. The
// first line clears the screen, so only a run with no input shows the welcome.
type scriptedInput struct {
	lines   []string
	screen  *strings.Builder
	started bool
}

func (k *scriptedInput) Read(p []byte) (int, error) {
	if len(k.lines) == 0 {
		return 0, io.EOF
	}
	if !k.started {
		k.screen.Reset()
	}
	line := k.lines[0]
	k.lines, k.started = k.lines[1:], true
	k.screen.WriteString(line)
	return copy(p, strings.TrimPrefix(line, "> ")), nil
}
