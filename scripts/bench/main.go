// Command bench prints Rookery's figures beside its peers', taken in turns in
// one run so that both meet the same machine under the same load.
//
// A missed target is reported, not an error: timings vary too much to fail on.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
)

type options struct {
	rookery     string
	emptyWindow string
	earlier     string
	rounds      int
	games       int
	// folder is temporary, and lasts for one section.
	folder string
}

type section struct {
	name    string
	peer    string
	measure func(options) ([]comparison, error)
}

var sections = []section{
	{name: "perft", peer: "Stockfish", measure: measurePerft},
	{name: "search", peer: "Stockfish", measure: measureSearch},
	{name: "window", peer: "empty window", measure: measureWindow},
	{name: "earlier", peer: "earlier release", measure: measureEarlier},
	{name: "library", peer: "Scid", measure: measureLibrary},
	{name: "scale", peer: "with a tenth of the games", measure: measureScale},
	{name: "player", peer: "limit", measure: measurePlayer},
	{name: "shared", peer: "limit, or at one board", measure: measureShared},
	{name: "soak", peer: "earlier, or empty window", measure: measureSoak},
}

var errNoCorpus = errors.New("set ROOKERY_CORPUS to the folder that holds masters.pgn.zst")

func main() {
	var opts options
	flag.StringVar(&opts.rookery, "rookery", "bin/rookery", "the `program` to measure")
	flag.StringVar(&opts.emptyWindow, "empty", "bin/emptywindow", "the `program` built from scripts/emptywindow")
	flag.StringVar(&opts.earlier, "earlier", "", "the `program` of an earlier release")
	flag.IntVar(&opts.rounds, "rounds", 7, "how often to measure each side")
	flag.IntVar(&opts.games, "games", 200, "how many games the soak plays")
	only := flag.String("only", "", "run one `section`: perft, search, window, earlier, library, scale, player, shared or soak")
	flag.Parse()

	if err := run(opts, *only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(opts options, only string) error {
	if opts.rounds < 1 {
		return errors.New("-rounds must be at least 1")
	}
	chosen := slices.DeleteFunc(slices.Clone(sections), func(s section) bool { return only != "" && s.name != only })
	if len(chosen) == 0 {
		return fmt.Errorf("there is no section %q", only)
	}
	fmt.Printf("%s/%s, %d cores, %s; median (lowest–highest) of %d rounds\n",
		runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), opts.rounds)

	var failures []error
	for _, s := range chosen {
		comparisons, err := s.run(opts)
		if (errors.Is(err, errNoCorpus) || errors.Is(err, errNoEarlier)) && only == "" {
			fmt.Printf("\n%s is left out: %v\n", s.name, err)
			continue
		}
		if err == nil {
			err = printTable(os.Stdout, s, comparisons)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.name, err))
		}
	}
	return errors.Join(failures...)
}

func (s section) run(opts options) (comparisons []comparison, err error) {
	opts.folder, err = os.MkdirTemp("", "rookery-bench-")
	if err != nil {
		return nil, err
	}
	comparisons, err = s.measure(opts)
	return comparisons, errors.Join(err, os.RemoveAll(opts.folder))
}
