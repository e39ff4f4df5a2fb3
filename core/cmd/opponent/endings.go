package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/engine"
	"rookery/core/record"
	"rookery/core/search"
)

// defenceNodes is what the bare king, played at full strength, thinks for.
const defenceNodes search.Nodes = 2000

// reportEndings counts the mates with a queen or a rook against a bare king, beside people's.
func reportEndings(ctx context.Context, c *config) error {
	games, err := c.readGames()
	if err != nil {
		return err
	}
	fmt.Fprintln(c.out, "rating\tqueen\tpeople\trook\tpeople")
	for _, rating := range c.ratings() {
		fmt.Fprint(c.out, rating)
		for _, kind := range []board.Kind{board.Queen, board.Rook} {
			plies := make([]int, c.count)
			err := c.forEach(ctx, c.count, func(_ *worker, i int) (err error) {
				plies[i], err = playEnding(ctx, rating, kind, c.seed+uint64(i))
				return err
			})
			if err != nil {
				return err
			}
			fmt.Fprintf(c.out, "\t%s\t%s", describeMates(plies), describeMates(peoplesEndings(games, rating, kind)))
		}
		fmt.Fprintln(c.out)
	}
	return nil
}

// notMated stands for the length of an ending that was drawn.
const notMated = -1

func describeMates(plies []int) string {
	mates := slices.DeleteFunc(slices.Sorted(slices.Values(plies)), func(length int) bool { return length == notMated })
	if len(mates) == 0 {
		return fmt.Sprint("0 of ", len(plies))
	}
	return fmt.Sprintf("%.0f%% of %d, in %d", 100*float64(len(mates))/float64(len(plies)), len(plies), (mates[len(mates)/2]+1)/2)
}

func playEnding(ctx context.Context, rating record.Rating, kind board.Kind, seed uint64) (plies int, err error) {
	sides := [2]search.Engine{engine.NewPlayer(rating, engine.FullVariety, seed), engine.New(engine.Config{TableMB: 1})}
	game := search.Game{Start: randomEnding(kind, rand.New(rand.NewPCG(seed, uint64(kind))))}
	p := game.Start
	for p.HasMoves() && len(game.Moves) < 100 && p.CanEverMate(board.White) {
		report, err := sides[p.Turn()].Search(ctx, game, search.Limits{Nodes: defenceNodes}, nil)
		if err != nil {
			return 0, err
		}
		game.Moves = append(game.Moves, report.Move)
		p.PlayUnchecked(report.Move)
	}
	if p.HasMoves() || !p.KingAttacked(board.Black) {
		return notMated, nil
	}
	return len(game.Moves), nil
}

// peoplesEndings leaves out the games that the clock or a resignation cut short.
func peoplesEndings(games []*corpus.RatedGame, band record.Rating, kind board.Kind) (plies []int) {
	for _, game := range games {
		p, end := game.Start, game.Current()
		for ply, move := range game.Moves {
			if p.Occupied().Count() == 3 && p.Pieces(p.Turn(), kind) != 0 && bandOf(game.Ratings[p.Turn()]) == band {
				if end.IsMate() {
					plies = append(plies, len(game.Moves)-ply)
				} else if game.Result == record.Drawn && game.Tags.Get("Termination") == "Normal" {
					plies = append(plies, notMated)
				}
				break
			}
			p.PlayUnchecked(move)
		}
	}
	return plies
}

func randomEnding(kind board.Kind, random *rand.Rand) board.Position {
	for {
		setup := board.Setup{Rules: board.Standard, EnPassant: board.NoSquare, FullMove: 60}
		squares := random.Perm(len(setup.Placement))
		setup.Placement[squares[0]] = board.NewPiece(board.White, board.King)
		setup.Placement[squares[1]] = board.NewPiece(board.White, kind)
		setup.Placement[squares[2]] = board.NewPiece(board.Black, board.King)
		if p, err := setup.Position(); err == nil {
			return p
		}
	}
}
