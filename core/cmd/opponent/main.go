// Opponent measures how like people the built-in opponent plays. See docs/tools.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// ratingStep is the width of a band of ratings, and a step of the ladder.
const ratingStep record.Rating = 200

type config struct {
	games              string
	heldOut            bool
	from, to           record.Rating
	count, threads     int
	seed               uint64
	engine, cache      string
	options            map[string]string
	depth              int
	rules              board.Rules
	fit, withoutSearch bool
	out                io.Writer
}

// ratings lists the middles of the bands to measure.
func (c *config) ratings() (all []record.Rating) {
	for rating := c.from; rating <= c.to; rating += ratingStep {
		all = append(all, rating)
	}
	return all
}

var commands = map[string]func(context.Context, *config) error{
	"predict": reportPredictions, "quality": reportQuality, "openings": reportOpenings,
	"ladder": reportLadder, "endings": reportEndings, "conduct": fitConduct,
}

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "opponent:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, arguments []string, out io.Writer) error {
	if len(arguments) == 0 || commands[arguments[0]] == nil {
		return errors.New("begin with one of: " + strings.Join(slices.Sorted(maps.Keys(commands)), ", "))
	}
	c, flags := &config{out: out, options: map[string]string{}}, flag.NewFlagSet(arguments[0], flag.ContinueOnError)
	flags.StringVar(&c.games, "games", "", "the PGN `file` of people's games")
	flags.BoolVar(&c.heldOut, "held-out", false, "use only the games that training holds out")
	flags.IntVar((*int)(&c.from), "from", int(record.MinRating), "the lowest `rating`")
	flags.IntVar((*int)(&c.to), "to", int(record.MaxRating), "the highest `rating`")
	flags.IntVar(&c.count, "count", 200, "how many positions or games: in all for predict and conduct, and else for each rating")
	flags.IntVar(&c.threads, "threads", runtime.NumCPU(), "threads")
	flags.Uint64Var(&c.seed, "seed", 1, "seed of the samples and the players")
	flags.StringVar(&c.engine, "engine", "", "a UCI `program`: to measure instead for predict, the judge for quality, the rival for ladder")
	flags.Func("option", "one of its options, as `NAME=VALUE`", func(text string) error {
		name, value, _ := strings.Cut(text, "=")
		c.options[name] = value
		return nil
	})
	flags.IntVar(&c.depth, "depth", 8, "the depth that it searches to")
	flags.StringVar(&c.cache, "cache", "", "the `file` that keeps the judge's scores from run to run")
	flags.TextVar(&c.rules, "rules", board.Standard, "the `rules` of the ladder")
	flags.BoolVar(&c.fit, "fit", false, "quality: try other temperatures and cautions")
	flags.BoolVar(&c.withoutSearch, "model-only", false, "predict: leave out the search that follows the model")
	if err := flags.Parse(arguments[1:]); err != nil {
		return err
	}
	if c.count < 1 || c.threads < 1 || c.from > c.to {
		return errors.New("counts must be above zero, and -from no higher than -to")
	}
	return commands[arguments[0]](ctx, c)
}
