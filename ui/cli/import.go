package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"rookery/core/library"
	"rookery/core/pgn"
	"rookery/core/train/puzzles"
	"rookery/ui/internal/text"
)

func checkImport(in invocation) error {
	if len(in.options.words) < 2 {
		return usageError(text.Get("cli.import-needs-file"))
	}
	_, err := chosenEncoding(in.options)
	return err
}

func runImport(in invocation) error {
	encoding, err := chosenEncoding(in.options)
	if err != nil {
		return err
	}
	ctx, stop := in.begin()
	defer stop()
	games := library.New(in.dataFolder())
	var total library.Report
	var failed error
	var readAsWestern []string
	for _, path := range in.options.words[1:] {
		var report library.Report
		if in.options.has(puzzlesFlag) || puzzles.IsPuzzleFile(path) {
			report, err = importPuzzles(ctx, in, games, path)
		} else {
			report, err = importGames(ctx, in, games, path, encoding)
		}
		if report.AssumedWestern {
			readAsWestern = append(readAsWestern, path)
		}
		total.AddCounts(&report)
		if err != nil {
			in.system.warn(text.ImportFailure(path, err))
			failed = errReported
			if ctx.Err() != nil {
				break
			}
		}
	}
	games.Close()
	in.system.warnOfWestern(readAsWestern...)
	if total.Updated > 0 {
		in.system.warn(text.Updated(total.Updated))
	}
	return cmp.Or(printTotal(in, &total), failed)
}

func importGames(ctx context.Context, in invocation, to *library.Library, path string, encoding pgn.Encoding) (library.Report, error) {
	line := in.system.progressLine()
	report, err := to.ImportFile(ctx, path, encoding, func(p library.Progress) {
		line.draw(float64(p.Read)/float64(max(p.Size, 1)), text.Importing(text.Shorten(filepath.Base(path), longestName), p.Games))
	})
	line.erase()
	for _, problem := range text.ImportProblems(path, &report) {
		fmt.Fprintln(in.system.stderr, problem)
	}
	return report, err
}

// printTotal ends an import or a fetch.
func printTotal(in invocation, total *library.Report) error {
	if total.Replaced > 0 {
		in.system.warn(text.Replaced(total.Replaced))
	}
	if damage := damageNotice(in); damage != "" {
		in.system.warn(damage)
	}
	// Scripts read this line, so it stays in English.
	_, err := fmt.Fprintf(in.system.stdout, "%d imported, %d duplicates, %d damaged\n", total.Imported, total.Duplicates, total.Damaged)
	return err
}
