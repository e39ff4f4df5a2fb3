package puzzles_test

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/puzzles"
)

// BenchmarkFiveMillionPuzzles imports the built-in puzzles over and over under new IDs, and then picks as Train
// does for a player who has tried 5,000: the attempts are read, and the next puzzle chosen for each motif in turn.
func BenchmarkFiveMillionPuzzles(b *testing.B) {
	const rows, tried, rounds = 5_000_000, 5000, 8
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	folder := b.TempDir()
	l, path := library.New(folder), filepath.Join(folder, "puzzles.csv")
	defer l.Close()
	builtIn, err := puzzles.Pick(l, puzzles.Query{}, puzzles.BuiltIn(), random())
	var text strings.Builder
	file, createErr := os.Create(path)
	check(errors.Join(err, createErr, puzzles.WriteCSV(&text, builtIn)))
	lines, out := strings.SplitAfter(text.String(), "\n")[1:len(builtIn)+1], bufio.NewWriter(file)
	for row := range rows {
		fmt.Fprint(out, row, lines[row%len(lines)])
	}
	check(errors.Join(out.Flush(), file.Close()))
	var attempts []store.Attempt
	for i := range tried {
		attempts = append(attempts, (&puzzles.Exercise{Puzzle: builtIn[i]}).Attempt(builtIn[i].Game()))
		attempts[i].At, attempts[i].Solved = noon, i%2 == 0
	}
	check(l.AddAttempt(attempts...))

	for b.Loop() {
		var heap uint64
		began := time.Now()
		_, err := puzzles.Import(b.Context(), l, path, func(p library.Progress) {
			if p.Games%10_000 == 0 {
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				heap = max(heap, memory.HeapInuse)
			}
		})
		check(err)
		b.ReportMetric(time.Since(began).Seconds(), "import-s")
		b.ReportMetric(float64(heap>>20), "peak-heap-MiB")
		var took []time.Duration
		for _, theme := range slices.Repeat(append(puzzles.Motifs(), puzzles.AnyTheme), rounds) {
			began = time.Now()
			attempts, err := l.Attempts()
			check(err)
			_, err = (&puzzles.Source{Library: l, Random: random(), Theme: theme, OnlyNew: true}).Next(b.Context(), train.NewLog(attempts, noon))
			check(err)
			took = append(took, time.Since(began))
		}
		slices.Sort(took)
		b.ReportMetric(took[len(took)/2].Seconds()*1000, "next-median-ms")
		b.ReportMetric(took[len(took)-1].Seconds()*1000, "next-slowest-ms")
	}
}
