package cli

import (
	"encoding/csv"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestPuzzlesArePrintedInLichessForm(t *testing.T) {
	f := newFixture(t, "", "puzzles", "--rating", "1500", "--theme", "Fork", "--count", "7")
	code := f.run()
	rows, err := csv.NewReader(strings.NewReader(f.out.String())).ReadAll()
	if code != success || err != nil || len(rows) != 8 || strings.Join(rows[0], ",") != "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags" {
		t.Fatalf("exit %d, printed %q (%v)", code, &f.out, err)
	}
	for _, row := range rows[1:] {
		rating, err := strconv.Atoi(row[3])
		if err != nil || rating < 1450 || rating > 1550 || !slices.Contains(strings.Fields(row[7]), "fork") || len(strings.Fields(row[2]))%2 != 0 {
			t.Errorf("%q", row)
		}
	}
}

func TestPuzzlesRefusesWhatItCannotPickBy(t *testing.T) {
	for flag, words := range map[string]string{"--theme=forks": "There is no theme", "--count=0": "from 1 to", "--rating=high": "from 1 to 4000"} {
		if f := newFixture(t, "", "puzzles", flag); f.run() != wrongUsage || !f.warnedOnce(words) {
			t.Errorf("%s: %q", flag, &f.errs)
		}
	}
}

func TestImportTakesPuzzlesByTheFilesNameOrAFlag(t *testing.T) {
	t.Chdir(t.TempDir())
	const rows = "abcde,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a8,3900,0,0,0,mate\nfghij,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1b2,3900,0,0,0,mate\n"
	for _, name := range []string{"p.CSV", "p.txt"} {
		if err := os.WriteFile(name, []byte(rows), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct{ arguments, out, errs string }{
		{"import p.CSV", "1 imported, 0 duplicates, 0 damaged\n", `p.CSV, line 2: "a1b2": A rook`},
		{"import --puzzles p.txt", "0 imported, 1 duplicates, 0 damaged\n", "p.txt, line 2"},
		{"puzzles --rating 4000 --count 1", "\nabcde,", ""},
	} {
		f := newFixture(t, "", strings.Fields(step.arguments+" --data data")...)
		if f.run() != success || !strings.Contains(f.out.String(), step.out) || !strings.HasPrefix(f.errs.String(), step.errs) {
			t.Errorf("%s printed %q and %q", step.arguments, &f.out, &f.errs)
		}
	}
}
