package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/review"
	"rookery/core/search"
	"rookery/core/train/puzzles"
	"rookery/core/uci"
)

// check has Stockfish judge a random sample of puzzles.
func check(ctx context.Context, args []string, out io.Writer) error {
	var (
		flags        = flag.NewFlagSet("check", flag.ContinueOnError)
		installed, _ = uci.FindStockfish()
		program      = flags.String("stockfish", installed, "the `program` that judges")
		nodes        = flags.Uint64("nodes", 200_000, "the nodes for the solver's move, and as many for all the others")
		size         = flags.Int("sample", 500, "how many puzzles to judge")
		seed         = flags.Uint64("seed", 1, "chooses them")
	)
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 || *program == "" {
		return errors.New("it needs Stockfish, and one file of puzzles")
	}
	var all []puzzles.Puzzle
	if err := corpus.ReadPuzzles(flags.Arg(0), func(p puzzles.Puzzle) { all = append(all, p) }); err != nil {
		return err
	}
	client, err := uci.Start(ctx, uci.Program{Path: *program, Analysis: true})
	if err != nil {
		return err
	}
	defer func() { _ = client.Close() }() // The findings do not depend on how it exits.
	sample, agreed := rand.New(rand.NewPCG(*seed, 0)).Perm(len(all))[:min(*size, len(all))], 0
	for _, at := range sample {
		objection, err := objectionTo(ctx, client, &all[at], search.Nodes(*nodes))
		switch {
		case err != nil:
			return err
		case objection == "":
			agreed++
		default:
			fmt.Fprintln(out, all[at].ID, all[at].Rating, all[at].Themes, objection)
		}
	}
	fmt.Fprintf(out, "Stockfish agrees on %d of %d\n", agreed, len(sample))
	return nil
}

// objectionTo is empty if each of the solver's moves wins, and every other but a mate in one is a blunder beside it and does not.
func objectionTo(ctx context.Context, judge search.Engine, p *puzzles.Puzzle, nodes search.Nodes) (string, error) {
	const wins search.Centipawns = 200
	position := *p.Setup().Current()
	for at, move := range p.Solution {
		if at%2 == 1 {
			position.PlayUnchecked(move)
			continue
		}
		others := slices.DeleteFunc(position.AppendMoves(nil), func(other board.Move) bool { return other == move || puzzles.Mates(&position, other) })
		leads := [2]search.Centipawns{-search.Decisive, -search.Decisive}
		for i, moves := range [][]board.Move{{move}, others} {
			if len(moves) == 0 {
				continue
			}
			report, err := judge.Search(ctx, search.Game{Start: position}, search.Limits{Nodes: nodes, SearchMoves: moves, MateIn: 1}, nil)
			if err != nil || len(report.Lines) == 0 {
				return "no answer", err
			}
			leads[i] = report.Lines[0].Score.For(position.Turn()).Clamped(search.Decisive)
		}
		if leads[0] < wins || leads[1] >= wins || search.ChanceOf(leads[0])-search.ChanceOf(leads[1]) < review.BlunderDrop {
			return fmt.Sprintf("%s: %s scores %d, and the best other move %d", position.FEN(), position.SAN(move), leads[0], leads[1]), nil
		}
		position.PlayUnchecked(move)
	}
	return "", nil
}
