package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"time"

	"rookery/core/board"
	"rookery/core/cmd/internal/match"
)

type flags struct {
	players                    [2]playerFlags
	limits                     limitFlags
	games, concurrency, hashMB int
	rules                      board.Rules
	openings, pgn              string
	seed                       uint64
	adjudicate                 bool
	sprt                       *match.SPRT
	margin                     time.Duration
}

// parseFlags writes any error and the usage to stderr.
func parseFlags(arguments []string, stderr io.Writer) (flags, error) {
	var f flags
	set := flag.NewFlagSet("match", flag.ContinueOnError)
	set.SetOutput(stderr)
	f.players[0].register(set, "a")
	f.players[1].register(set, "b")
	f.limits.register(set, "", "both players")
	set.IntVar(&f.games, "games", 200, "how many games; each opening takes two")
	set.IntVar(&f.concurrency, "concurrency", 1, "how many games run at once")
	set.IntVar(&f.hashMB, "hash", 16, "each engine's Hash in megabytes")
	set.TextVar(&f.rules, "rules", board.Standard, "standard, chess960 or king-capture")
	set.StringVar(&f.openings, "openings", "", "a PGN `file` or archive; chess960 can do without")
	set.StringVar(&f.pgn, "pgn", "", "a `file` to add the games to")
	set.Uint64Var(&f.seed, "seed", 1, "picks the openings")
	set.BoolVar(&f.adjudicate, "adjudicate", true, "end games that both engines take for won or drawn")
	set.DurationVar(&f.margin, "margin", 0, "how far a clock may be overstepped")
	set.Func("sprt", "stop once it is known which of two `Elo` leads, such as 0,10, fits player a", func(text string) (err error) {
		f.sprt, err = match.ParseSPRT(text)
		return err
	})
	if err := set.Parse(arguments); err != nil {
		return flags{}, err
	}
	err := f.check(set.Args())
	if err != nil {
		fmt.Fprintln(stderr, "match:", err)
	}
	return f, err
}

func (f *flags) check(extra []string) error {
	switch {
	case len(extra) > 0:
		return fmt.Errorf("%q is not a flag; put a player's command line in quotes", extra[0])
	case len(f.players[0].command) == 0 || len(f.players[1].command) == 0:
		return errors.New("-a and -b must each name an engine")
	case f.games < 1 || f.concurrency < 1 || f.hashMB < 1:
		return errors.New("-games, -concurrency and -hash must be 1 or more")
	case f.margin < 0:
		return errors.New("-margin cannot be negative")
	case f.openings == "" && f.rules != board.Chess960:
		return errors.New("-openings must name a file, or the games would all be alike")
	default:
		return nil
	}
}
