package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"rookery/core/board"
	"rookery/core/cmd/internal/match"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/uci"
)

type reporter struct {
	out     io.Writer
	pgn     io.Writer // nil if the games are not kept
	players [2]match.Player
	games   int
}

func (r reporter) game(game match.Game, tally match.Tally) error {
	if forfeit := game.Forfeit; forfeit != nil {
		fmt.Fprintf(r.out, "game %d: %s by %s in %s: %v\n",
			game.Round+1, forfeit.Kind, r.players[forfeit.By].Name, game.Record.Current().FEN(), forfeit.Cause)
		if died, ok := errors.AsType[*uci.DiedError](forfeit.Cause); ok && died.Stderr != "" {
			fmt.Fprintln(r.out, died.Stderr)
		}
	}
	fmt.Fprintf(r.out, "%d/%d: %s\n", tally.Games(), r.games, tally)
	if r.pgn == nil {
		return nil
	}
	tree := record.TreeOf(game.Record)
	tree.Tags = record.Tags{
		{Name: "Event", Value: "Engine match"},
		{Name: "Date", Value: time.Now().Format("2006.01.02")},
		{Name: "Round", Value: strconv.Itoa(int(game.Round) + 1)},
		{Name: "White", Value: r.players[game.Round.Playing(board.White)].Name},
		{Name: "Black", Value: r.players[game.Round.Playing(board.Black)].Name},
		{Name: "Result", Value: game.Record.Outcome().Result()},
		{Name: "Termination", Value: termination(game)},
	}
	return pgn.WriteTree(r.pgn, tree)
}

// termination keeps to the values that the PGN standard lists.
func termination(game match.Game) string {
	switch {
	case game.Adjudicated:
		return "adjudication"
	case game.Forfeit == nil:
		return "normal"
	case game.Forfeit.Kind == match.LossOnTime:
		return "time forfeit"
	case game.Forfeit.Kind == match.IllegalMove:
		return "rules infraction"
	default:
		return "abandoned"
	}
}

func (r reporter) summary(tally match.Tally) {
	for _, who := range []match.PlayerIndex{match.First, match.Second} {
		fmt.Fprintf(r.out, "%s: illegal moves %d, crashes %d, losses on time %d", r.players[who].Name,
			tally.Forfeits(who, match.IllegalMove), tally.Forfeits(who, match.Crash), tally.Forfeits(who, match.LossOnTime))
		if stats := tally.Stats(who); stats.Time > 0 {
			fmt.Fprintf(r.out, "; mean depth %.1f, %.0f nodes/s",
				float64(stats.Depth)/float64(stats.Moves), float64(stats.Nodes)/stats.Time.Seconds())
		}
		fmt.Fprintln(r.out)
	}
	fmt.Fprintf(r.out, "%s against %s, %d games: %s", r.players[match.First].Name, r.players[match.Second].Name, tally.Games(), tally)
	if played := tally.WithoutForfeits(); played.Games() < tally.Games() {
		fmt.Fprintf(r.out, "; without the %d forfeited: %s\n", tally.Games()-played.Games(), played)
	} else {
		fmt.Fprintln(r.out, "; no forfeits")
	}
}
