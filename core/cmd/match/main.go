// Match plays two UCI engines against each other. See docs/tools.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"rookery/core/board"
	"rookery/core/cmd/internal/match"
)

func main() {
	given, err := parseFlags(os.Args[1:], os.Stderr)
	if errors.Is(err, flag.ErrHelp) {
		return
	} else if err != nil {
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal kills as usual
	if err := run(ctx, given, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "match:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, given flags, out io.Writer) (err error) {
	config := match.Config{
		Games: given.games, Concurrency: given.concurrency, Adjudicate: given.adjudicate, Margin: given.margin, Seed: given.seed,
		SPRT: given.sprt,
	}
	for who, player := range given.players {
		config.Players[who], err = player.player(ctx, given)
		if err != nil {
			return err
		}
	}
	if first, second := &config.Players[match.First], &config.Players[match.Second]; first.Name == second.Name {
		first.Name, second.Name = first.Name+" (a)", second.Name+" (b)"
	}
	if given.openings == "" && given.rules == board.Chess960 {
		config.Openings = match.Arrangements(given.seed)
	} else {
		config.Openings, err = match.ReadOpenings(given.openings, given.rules, given.seed)
		if err != nil {
			return err
		}
	}
	r := reporter{out: out, players: config.Players, games: given.games}
	if given.pgn != "" {
		file, failure := os.OpenFile(given.pgn, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		r.pgn = file
	}
	config.Each = r.game
	tally, err := match.Run(ctx, config)
	r.summary(tally)
	if given.sprt != nil {
		fmt.Fprintln(out, given.sprt.Describe(tally))
	}
	return err
}
