// Command audit checks what "rookery review" has written in English, on the board and with Stockfish.
//
// It reads the sentences as a player would, and shares no code with what made them but the rules of chess.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"rookery/core/search"
	"rookery/core/uci"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "audit:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	var (
		flags        = flag.NewFlagSet("audit", flag.ContinueOnError)
		installed, _ = uci.FindStockfish()
		program      = flags.String("stockfish", installed, "the `program` that checks the claims")
		nodes        = flags.Uint64("nodes", 100_000, "the nodes of a search; a claim that fails is searched ten times as long")
	)
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 || *program == "" {
		return errors.New("it needs Stockfish, and one PGN file that rookery review has written")
	}
	remarks, err := readRemarks(flags.Arg(0))
	if err != nil {
		return err
	}
	client, err := uci.Start(ctx, uci.Program{Path: *program, Analysis: true})
	if err != nil {
		return err
	}
	defer func() { _ = client.Close() }() // The findings do not depend on how it exits.
	t := tally{claims: map[string]*count{}, reasons: map[string]*count{}}
	for _, r := range remarks {
		verdicts := r.checkOnBoard()
		byEngine, err := r.checkWithEngine(ctx, client, search.Nodes(*nodes))
		if err != nil {
			return err
		}
		t.add(out, r, slices.Concat(verdicts, byEngine))
	}
	t.print(out)
	return nil
}

// verdict is the result of checking one claim, in one of a remark's sentences.
type verdict struct {
	claim    string
	sentence int
	holds    bool
}

// count is how many of something there are, and how many of them are wanting.
type count struct{ all, wanting int }

func (c *count) add(wanting bool) {
	c.all++
	if wanting {
		c.wanting++
	}
}

func (c *count) percent() float64 { return 100 * float64(c.wanting) / float64(max(1, c.all)) }

func countOf(counts map[string]*count, name string) *count {
	if counts[name] == nil {
		counts[name] = &count{}
	}
	return counts[name]
}

type tally struct {
	remarks, sentences count
	claims             map[string]*count
	// reasons counts, by mark, the remarks that only name a better move.
	reasons map[string]*count
}

func (t *tally) add(out io.Writer, r remark, verdicts []verdict) {
	failed := map[int]bool{}
	for _, v := range verdicts {
		countOf(t.claims, v.claim).add(!v.holds)
		if !v.holds {
			failed[v.sentence] = true
			fmt.Fprintf(out, "false, %s: %s, %s: %s\n", v.claim, r.before.FEN(), r.before.SAN(r.played), r.sentences[v.sentence])
		}
	}
	t.remarks.add(len(failed) > 0)
	for at := range r.sentences {
		t.sentences.add(failed[at])
	}
	if r.mark != "" {
		countOf(t.reasons, r.mark).add(r.isBare())
	}
}

func (t *tally) print(out io.Writer) {
	for _, claim := range slices.Sorted(maps.Keys(t.claims)) {
		fmt.Fprintf(out, "%6d claims, %3d false: %s\n", t.claims[claim].all, t.claims[claim].wanting, claim)
	}
	for _, mark := range slices.Sorted(maps.Keys(t.reasons)) {
		c := t.reasons[mark]
		fmt.Fprintf(out, "%s with a specific reason: %d of %d, %.1f%%\n", mark, c.all-c.wanting, c.all, 100-c.percent())
	}
	fmt.Fprintf(out, "false sentences: %d of %d, %.2f%%\n", t.sentences.wanting, t.sentences.all, t.sentences.percent())
	fmt.Fprintf(out, "moves with a false sentence: %d of %d, %.2f%%\n", t.remarks.wanting, t.remarks.all, t.remarks.percent())
}
