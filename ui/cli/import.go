package cli

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/width"

	"rookery/core/library"
	"rookery/ui/internal/text"
)

func checkImport(in invocation) error {
	if len(in.options.words) < 2 {
		return usageError(text.Get("cli.import-needs-file"))
	}
	return nil
}

func runImport(in invocation) error {
	if in.crashLog != "" {
		in.system.warn(text.Crash(in.crashLog))
	}
	ctx, stop := untilAskedToStop()
	defer stop()
	games := library.New(in.dataFolder())
	var total library.Report
	var failed error
	for _, path := range in.options.words[1:] {
		line := progressLine{to: in.system.stderr, shown: in.system.errorsOnTerminal, file: filepath.Base(path)}
		report, err := games.ImportFile(ctx, path, line.draw)
		line.erase()
		for _, fault := range text.Faults(path, &report) {
			fmt.Fprintln(in.system.stderr, fault)
		}
		total.Imported += report.Imported
		total.Duplicates += report.Duplicates
		total.Damaged += report.Damaged
		if err != nil {
			in.system.warn(text.ImportFailure(path, err))
			if failed = errReported; ctx.Err() != nil {
				break
			}
		}
	}
	// Scripts read this line, so it stays in English.
	_, err := fmt.Fprintf(in.system.stdout, "%d imported, %d duplicates, %d damaged\n", total.Imported, total.Duplicates, total.Damaged)
	return cmp.Or(games.Close(), err, failed)
}

// progressLine rewrites one line of a terminal. It uses no escape codes, which
// an older Windows console would print.
type progressLine struct {
	to      io.Writer
	shown   bool
	file    string
	drawn   time.Time
	columns int
}

func (l *progressLine) draw(p library.Progress) {
	const pause, longestName = 100 * time.Millisecond, 20 // A line that wraps cannot be rewritten.
	if !l.shown || time.Since(l.drawn) < pause {
		return
	}
	name := []rune(l.file)
	if len(name) > longestName {
		name = append(name[:longestName], '…')
	}
	words := fmt.Sprintf("%3d%% %s", 100*p.Read/max(p.Size, 1), text.Importing(string(name), p.Games))
	l.drawn, l.columns = time.Now(), 0
	for _, r := range words {
		if l.columns++; width.LookupRune(r).Kind() == width.EastAsianWide {
			l.columns++
		}
	}
	fmt.Fprint(l.to, "\r", words)
}

func (l *progressLine) erase() {
	if l.columns > 0 {
		fmt.Fprint(l.to, "\r", strings.Repeat(" ", l.columns), "\r")
	}
}
