// Tune fits the evaluation's weights so that it predicts how games ended and
// what deeper searches said, and writes them as Go source.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

func main() {
	games := flag.String("games", "", "PGN `file`, or .zst, whose results are fitted")
	out := flag.String("out", "core/internal/eval/fitted.go", "the Go `file` to write")
	epochs := flag.Int("epochs", 8, "passes over the positions")
	trust := flag.Float64("trust", 0.7, "how much of a self-play label is the search's score, not the result")
	repeat := flag.Int("repeat", 3, "how many recorded positions a self-play position counts for")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: tune [flags] [file written by selfplay]...")
		flag.PrintDefaults()
	}
	flag.Parse()

	data := newDataset()
	err := data.load(*games, flag.Args(), *trust, *repeat)
	if err == nil && len(data.training) == 0 {
		err = errors.New("no positions to fit: give -games or a self-play file")
	}
	if err == nil {
		err = writeSource(*out, fit(data, *epochs, os.Stderr))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}
