package main

import (
	"context"
	"math/rand/v2"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/search"
)

// defenceNodes is what the bare king, played at full strength, thinks for.
const defenceNodes search.Nodes = 2000

// countMates counts the random endings of king and piece against king that a level wins within 50 moves.
func countMates(ctx context.Context, level engine.Level, kind board.Kind, endings int) (mates int, err error) {
	random := rand.New(rand.NewPCG(uint64(level), uint64(kind)))
	sides := [2]search.Engine{engine.NewPlayer(level, 1), engine.New(engine.Config{TableMB: 1})}
	for range endings {
		game := search.Game{Start: randomEnding(kind, random)}
		p := game.Start
		for p.HasMoves() && len(game.Moves) < 100 && p.CanEverMate(board.White) {
			report, err := sides[p.Turn()].Search(ctx, game, search.Limits{Nodes: defenceNodes}, nil)
			if err != nil {
				return 0, err
			}
			game.Moves = append(game.Moves, report.Move)
			p.PlayUnchecked(report.Move)
		}
		if !p.HasMoves() && p.KingAttacked(board.Black) {
			mates++
		}
	}
	return mates, nil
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
