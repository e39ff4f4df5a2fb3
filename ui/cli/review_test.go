package cli

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/core/store"
	"rookery/core/uci/ucitest"
)

const (
	foolsMate = "1. f3 e5 2. g4 Qh4# 0-1\n\n"
	// Each of these has a blunder that the shortest search sees.
	blunders = foolsMate + `[Variant "King capture"]

1. e4 f6 2. Qh5 a6 3. Qxe8 1-0

[Variant "Chess960"]
[FEN "nqrkbbrn/pppppppp/8/8/8/8/PPPPPPPP/NQRKBBRN w KQkq - 0 1"]

1. c3 g6 2. Qxg6 *

[FEN "3qk3/8/8/8/4P3/8/5PPP/6K1 b - - 0 1"]

1... Qd5 {Mine.} *
`
	oddGames = `[White "Ada"]

*

1. e4 -- 2. d4 *

1. d4 d5 2. Kd3 e5 *

[Variant "Crazyhouse"]

1. e4 d5 2. exd5 Qxd5 3. P@e4 *
`
)

func reviewing(t *testing.T, input string, arguments ...string) *fixture {
	t.Helper()
	return newFixture(t, input, append([]string{"review", "-", "--time", "0.01"}, arguments...)...)
}

func reviewed(t *testing.T, input string) (pgn, stderr string) {
	t.Helper()
	f := reviewing(t, input)
	if code := f.run(); code != success {
		t.Fatalf("exit %d, stderr %q", code, &f.errs)
	}
	return f.out.String(), f.errs.String()
}

func wantAll(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), part) {
			t.Errorf("%q is not in:\n%s", part, got)
		}
	}
}

func TestReviewMarksBlundersUnderEveryRuleSetAndPilesNothingUp(t *testing.T) {
	once, stderr := reviewed(t, blunders)
	wantAll(t, once, "g4 $4 {[%eval #-1] ", "(2. ", "a6 $4 {[%eval #1] ", "Qxg6 $4", "Qd5 $4", "Mine. ")
	if twice, _ := reviewed(t, once); twice != once || stderr != "" {
		t.Errorf("%sonce:\n%stwice:\n%s", stderr, once, twice)
	}
}

func TestReviewPassesOnWhatItCannotJudge(t *testing.T) {
	pgn, stderr := reviewed(t, oddGames)
	wantAll(t, pgn, `[White "Ada"]`, "1. e4 {[%eval ", "-- 2. d4 *", "1. d4 {[%eval ", "Kd3 e5", "3. P@e4}")
	wantAll(t, stderr, "game 1 (Ada – ?): It has no moves", "game 2: It has a null move", `game 3: The move "Kd3"`, `game 4: `, "Crazyhouse")
}

func TestPGNExtractAcceptsAReview(t *testing.T) {
	const program = "/usr/games/pgn-extract"
	if _, err := os.Stat(program); err != nil {
		t.Skip(err)
	}
	// It does not know that a king can be captured.
	const variant = `[Variant "Chess960"]`
	_, shuffled, _ := strings.Cut(blunders, variant)
	pgn, _ := reviewed(t, foolsMate+variant+shuffled)
	extract := exec.CommandContext(t.Context(), program, "-s")
	var stderr strings.Builder
	extract.Stdin, extract.Stderr = strings.NewReader(pgn), &stderr
	if kept, err := extract.Output(); err != nil || stderr.Len() > 0 || bytes.Count(kept, []byte("[Event ")) != 3 {
		t.Errorf("%v: %s%s", err, &stderr, kept)
	}
}

func TestReviewReadsAnArchiveAndShowsProgressOnlyOnATerminal(t *testing.T) {
	var archive bytes.Buffer
	packer, path := zip.NewWriter(&archive), filepath.Join(t.TempDir(), "games.zip")
	for _, name := range []string{"a.pgn", "b.pgn"} {
		member, _ := packer.Create(name)
		_, _ = io.WriteString(member, foolsMate) // Close reports any failure.
	}
	if err := errors.Join(packer.Close(), os.WriteFile(path, archive.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	for _, terminal := range []bool{true, false} {
		f := newFixture(t, "", "review", path, "--time=10ms")
		f.errorsOnTerminal = terminal
		if f.run() != success || strings.Count(f.out.String(), "g4 $4") != 2 || strings.Contains(f.errs.String(), "% Reviewing games.zip/b.pgn") != terminal {
			t.Errorf("on a terminal %v: %q\n%s", terminal, &f.errs, &f.out)
		}
	}
}

func TestReviewFailsInOneLine(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		arguments, input string
		code             ExitCode
		about            string
	}{
		{"", "", wrongUsage, "Name the file"},
		{"a.pgn b.pgn", "", wrongUsage, "one argument too many"},
		{"a.pgn --time 0", "", wrongUsage, "not a thinking time"},
		{"a.pgn --time soon", "", wrongUsage, "not a thinking time"},
		{"a.pgn --engine Fish", "", wrongUsage, "Choose from: builtin."},
		{"a.pgn", "", failure, "a.pgn: There is no such file."},
		{".", "", failure, "folder"},
		{"-", "Dear diary", failure, "PGN"},
		{"-", "\n", success, "no games"},
	} {
		f := newFixture(t, c.input, strings.Fields("review "+c.arguments)...)
		if code := f.run(); code != c.code || !f.warnedOnce(c.about) || f.out.Len() > 0 {
			t.Errorf("%q: exit %d, stderr %q", c.arguments, code, &f.errs)
		}
	}
	f := reviewing(t, foolsMate+foolsMate+oddGames)
	f.stdout = (&fullDisk{writesLeft: 1})
	if f.run() != failure || !f.warnedOnce("disk full") {
		t.Errorf("it went on after a failed write: %q", &f.errs)
	}
}

func TestReviewUsesTheChosenEngine(t *testing.T) {
	folder, standard := t.TempDir(), []board.Rules{board.Standard}
	file := settings.Open(folder)
	if err := errors.Join(
		file.AddEngine(settings.Engine{Name: "Frail", Path: ucitest.File(t, ucitest.Dies), Rules: standard}),
		file.AddEngine(settings.Engine{Name: "Lost", Path: filepath.Join(folder, "nowhere"), Rules: standard}),
		file.Update(func(s *settings.Settings) { s.AnalysisEngine = "Frail" }),
	); err != nil {
		t.Fatal(err)
	}
	const kingCapture = "[Variant \"King capture\"]\n\n1. e4 *\n"
	for _, c := range []struct {
		flags, input string
		code         ExitCode
		about        string
	}{
		{"", foolsMate, failure, "quit unexpectedly"},
		{"", kingCapture, success, "Frail is not available for King capture"},
		{"--engine Lost", foolsMate, failure, `"nowhere" was not found`},
		{"--engine Lost", kingCapture, success, "Lost is not available"},
		{"--engine builtin", foolsMate, success, ""},
	} {
		f := reviewing(t, c.input, append(strings.Fields(c.flags), "--data", folder)...)
		if code := f.run(); code != c.code || f.warnedOnce(c.about) != (c.about != "") || strings.Contains(f.out.String(), "%eval") != (code == success) {
			t.Errorf("%q: exit %d, stderr %q\n%s", c.flags, code, &f.errs, &f.out)
		}
	}
}

func TestExportPutsAStoredReviewIntoWords(t *testing.T) {
	folder := t.TempDir()
	newFixture(t, "start\nmove f2 f3\nmove e7 e5\nmove g2 g4\n", "console", "--rules", "standard", "--data", folder).run()
	rooms, lib := store.New(folder), library.New(folder)
	defer lib.Close()
	game, err := rooms.Load(1)
	if err != nil {
		t.Fatal(err)
	}
	found, err := review.Reviewer{Analyst: review.BuiltIn(), FirstPass: review.DefaultFirstPass / 50}.Review(t.Context(), game.Record, nil, nil)
	if err := errors.Join(err, lib.SaveReview(library.RoomRef(game.ID), found), rooms.Close()); err != nil {
		t.Fatal(err)
	}
	for _, flags := range []string{"", "--room 1"} {
		wantAll(t, outputIn(t, settings.English, "", append(strings.Fields("export "+flags), "--data", folder)...), "g4 $4 {[%eval #-1]", "mate")
	}
}
