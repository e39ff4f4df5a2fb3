package puzzles_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/train"
	"rookery/core/train/puzzles"
)

const header = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"

func fileOf(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func importText(t *testing.T, l *library.Library, name, content string) (puzzles.Report, []puzzles.Puzzle, error) {
	report, importErr := puzzles.Import(t.Context(), l, fileOf(t, name, content), func(library.Progress) {})
	found, err := puzzles.Pick(l, puzzles.Query{Rating: 1, Source: name}, 100, random())
	must(t, err)
	return report, found, importErr
}

func TestCSVReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = header + forkRow + mateRow
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	must(t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write([]byte(clean))
	must(t, errors.Join(err, packer.Close()))
	for name, content := range map[string]string{
		"clean": clean, "no header": forkRow + mateRow, "utf-16": utf16, "gzip": packed.String(),
		"spreadsheet": "\ufeff" + strings.NewReplacer(",", ";", "\n", "\r\n").Replace(clean) + ";;;;\r\n",
		"tabs":        strings.ReplaceAll(clean, ",", "\t"), "joined": header + forkRow + "\n" + header + strings.TrimSpace(mateRow),
		"spelt out": strings.NewReplacer("PuzzleId", "Puzzle ID", "3000", `"3,000"`, "3100", "3.100").Replace(clean),
		"old Mac":   strings.ReplaceAll(clean, "\n", "\r"),
	} {
		report, found, err := importText(t, newLibrary(t), "p.csv", content)
		var written strings.Builder
		must(t, puzzles.WriteCSV(&written, found))
		want := header + "f0001,r3k3/p6p/8/3N4/8/8/P5PP/6K1 b - - 0 11,h7h6 d5c7 e8d7 c7a8,3000,300,0,0,fork short,,\n" + strings.Replace(mateRow, "75,92,299", "300,0,0", 1)
		if err != nil || report.Added != 2 || report.Skipped != 0 || written.String() != want {
			t.Errorf("%s: %+v, %v\n%s", name, report, err, &written)
		}
	}
}

func TestBadRowsAreNamedAndTheRestKept(t *testing.T) {
	content := header + strings.Replace(forkRow, "d5c7", "d5d7", 1) + mateRow + "x,y\n" + strings.Replace(forkRow, "3000", "hard", 1) + strings.Replace(forkRow, " d5c7 e8d7 c7a8", "", 1)
	report, found, err := importText(t, newLibrary(t), "p.csv", content)
	if err != nil || len(found) != 1 || len(report.Problems) != 4 {
		t.Fatalf("%+v, %v", report, err)
	}
	_, illegal := errors.AsType[*board.MovementError](report.Problems[0])
	if p := report.Problems; !illegal || p[0].Line != 2 || !errors.Is(p[1], puzzles.ErrColumns) || !errors.Is(p[2], puzzles.ErrRating) || !errors.Is(p[3], puzzles.ErrNoSolution) || p[3].Line != 6 {
		t.Errorf("%v", p)
	}
	for _, content := range []string{"", header, "some\nwords\n"} {
		if _, _, err := importText(t, newLibrary(t), "p.csv", content); !errors.Is(err, puzzles.ErrNoPuzzles) {
			t.Errorf("%q gives %v", content, err)
		}
	}
}

func TestEPDAndPGNAreRatedAndTagged(t *testing.T) {
	const fork = "r3k3/p7/7p/3N4/8/8/P5PP/6K1 w - -"
	for name, content := range map[string]string{
		"pv.epd":      "# forks\n" + fork + ` 0 12 bm Nc7+; id "a; b, c"; pv 12.Nc7+ Kd7 13. Nxa8 Kc8;` + "\n",
		"solver.pgn":  "[Event \"x\"]\n[FEN \"" + fork + " 0 12\"]\n\n12. Nc7+ (12. Nb6) Kd7 13. Nxa8 Kc8 *\n",
		"mistake.pgn": "[FEN \"r3k3/p6p/8/3N4/8/8/P5PP/6K1 b - - 0 11\"]\n[Result \"1-0\"]\n\n11... h6 12. Nc7+ Kd7 13. Nxa8 1-0\n\n[Event \"whole\"]\n\n1. e4 *\n",
	} {
		report, found, err := importText(t, newLibrary(t), name, content)
		if err != nil || len(found) != 1 || found[0].Game().Current().EPD() != fork || len(found[0].Solution) != 3 || !found[0].Has("fork") || found[0].Rating == 0 {
			t.Errorf("%s: %+v, %v", name, found, err)
		}
		if whole := name == "mistake.pgn"; whole != (report.Skipped == 1) || whole && !errors.Is(report.Problems[0], puzzles.ErrWholeGame) {
			t.Errorf("%s: %+v", name, report)
		}
	}
}

func TestEveryBestMoveOfAnEPDLineSolvesIt(t *testing.T) {
	_, found, err := importText(t, newLibrary(t), "p.epd", "4k3/8/8/3q4/4P3/2N5/8/4K3 w - - bm exd5 Nxd5;")
	must(t, err)
	e := &puzzles.Exercise{Puzzle: found[0]}
	for san, want := range map[string]train.Outcome{"exd5": train.Solved, "Nxd5": train.Solved, "e5": train.Wrong} {
		if got := judge(t, e, e.Start(), san).Outcome; got != want {
			t.Errorf("%s gets %v", san, got)
		}
	}
}

func TestAnImportThatWasStoppedIsFinishedByTheNextAndRemovedWhole(t *testing.T) {
	const rows = 2000
	var content strings.Builder
	for i := range rows {
		content.WriteString(strings.NewReplacer("f0001", fmt.Sprint("f", i), "3000", fmt.Sprint(3000+i%100)).Replace(forkRow))
	}
	l, path := newLibrary(t), fileOf(t, "many.csv", content.String()+mateRow)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	first, err := puzzles.Import(ctx, l, path, func(p library.Progress) {
		if p.Games >= rows/2 {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) || first.Added == 0 {
		t.Fatalf("%+v, %v", first, err)
	}
	second, err := puzzles.Import(t.Context(), l, path, func(library.Progress) {})
	if err != nil || second.Known != first.Added || first.Added+second.Added != rows+1 {
		t.Errorf("%+v and then %+v, %v", first, second, err)
	}
	nearest := func() puzzles.Puzzle {
		picked, err := puzzles.Pick(l, puzzles.Query{Rating: 3000, Theme: "mateIn1"}, 1, random())
		must(t, err)
		return picked[0]
	}
	before := nearest()
	if must(t, l.RemovePuzzles("many.csv")); before.ID != "m0001" || nearest().ID == "m0001" {
		t.Errorf("the nearest mate was %s, and is %s", before.ID, nearest().ID)
	}
}

func TestAPuzzleIsADuplicateByItsIDAndPositionTogether(t *testing.T) {
	l := newLibrary(t)
	_, _, err := importText(t, l, "first.csv", forkRow)
	must(t, err)
	report, found, err := importText(t, l, "second.csv", strings.Replace(mateRow, "m0001", "f0001", 1)+strings.Replace(forkRow, "3000", "3010", 1))
	if err != nil || report.Added != 1 || report.Known != 1 || !found[0].Has("mate") {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestMiningTheSameGamesAgainAddsNothing(t *testing.T) {
	const games = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n[Variant \"King capture\"]\n\n1. f3 e5 2. g4 Qh4 *\n"
	l := newLibrary(t)
	_, err := l.Import(t.Context(), "games.pgn", strings.NewReader(games), int64(len(games)), pgn.Encoding{}, nil)
	must(t, err)
	listing, err := l.List(t.Context(), library.Query{})
	must(t, err)
	var added []int
	for range 2 {
		report, err := puzzles.MineGames(t.Context(), l, listing, nil, puzzles.OwnGames, func(int, int) {})
		must(t, err)
		added = append(added, report.Added)
	}
	if !slices.Equal(added, []int{1, 0}) {
		t.Errorf("it added %v", added)
	}
}
