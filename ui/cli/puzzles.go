package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/train/puzzles"
	"rookery/ui/internal/text"
)

// puzzleChoice is what the flags of the puzzles command ask for. Its rating is zero unless one is given.
type puzzleChoice struct {
	puzzles.Query
	count int
}

func chosenPuzzles(given options) (puzzleChoice, error) {
	const usualCount, mostCount = 10, 100_000
	choice := puzzleChoice{puzzles.Query{WithMistake: true}, usualCount}
	number := func(name flagName, most int, into *int) error {
		typed, isGiven := given.flags[name]
		value, err := strconv.Atoi(typed)
		if isGiven && (err != nil || value < 1 || value > most) {
			return usageError(text.Format("cli.number-range", text.Args{"Flag": string(name), "Text": text.Quote(typed), "Max": strconv.Itoa(most)}))
		} else if isGiven {
			*into = value
		}
		return nil
	}
	var rating int
	if err := cmp.Or(number(ratingFlag, int(puzzles.MaxRating), &rating), number(countFlag, mostCount, &choice.count)); err != nil {
		return choice, err
	}
	choice.Rating = record.Rating(rating)
	if typed, isGiven := given.flags[themeFlag]; isGiven {
		themes := puzzles.Searchable()
		at := slices.IndexFunc(themes, func(theme puzzles.Theme) bool { return strings.EqualFold(string(theme), typed) })
		if at < 0 {
			return choice, usageError(text.Format("cli.unknown-theme", text.Args{"Text": text.Quote(typed), "List": strings.Trim(fmt.Sprint(puzzles.Motifs()), "[]")}))
		}
		choice.Theme = themes[at]
	}
	return choice, nil
}

func checkPuzzles(in invocation) error {
	_, err := chosenPuzzles(in.options)
	return err
}

func runPuzzles(in invocation) error {
	choice, err := chosenPuzzles(in.options)
	if err != nil {
		return err
	}
	in.mentionCrash()
	games := library.New(in.dataFolder())
	defer games.Close()
	picked, err := puzzles.Pick(games, choice.Query, choice.count, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	if err != nil {
		return err
	}
	if len(picked) < choice.count && (len(picked) == 0 || in.options.has(countFlag)) {
		in.system.warn(text.Format("cli.fewer-puzzles", text.Args{"Count": text.Number(len(picked))}))
	}
	return puzzles.WriteCSV(in.system.stdout, picked)
}

// importPuzzles is the import command for one file of puzzles. It returns what the last line counts.
func importPuzzles(ctx context.Context, in invocation, to *library.Library, path string) (library.Report, error) {
	line := in.system.progressLine()
	report, err := puzzles.Import(ctx, to, path, func(p library.Progress) {
		line.draw(float64(p.Read)/float64(max(p.Size, 1)), text.ImportingPuzzles(text.Shorten(filepath.Base(path), longestName), p.Games))
	})
	line.erase()
	for _, problem := range text.PuzzleProblems(path, &report, len(report.Problems)) {
		fmt.Fprintln(in.system.stderr, problem)
	}
	return library.Report{Imported: report.Added, Duplicates: report.Known}, err
}
