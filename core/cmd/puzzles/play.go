package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"rookery/core/board"
	"rookery/core/engine"
	"rookery/core/internal/alphabeta"
	"rookery/core/record"
	"rookery/core/search"
	"rookery/core/train/puzzles"
)

// play returns the puzzles of one game. On each turn it tries the moves that the player chooses among, and goes on
// with one that does not lose, so that the game stays level. With toPawns only the pawn ending that it would leave is mined.
func play(ctx context.Context, miner *puzzles.Miner, random *rand.Rand, toPawns bool, wanted func(*puzzles.Puzzle) bool) (found []puzzles.Puzzle) {
	const weakest, spread, bookPlies, choices, lost, plainShare = 1100, 1000, 10, 20, 350, 0.004
	player := engine.NewPlayer(record.Rating(weakest+random.IntN(spread)), engine.FullVariety, random.Uint64())
	// With no time to look ahead, the players make more mistakes for each second of mining.
	limits := search.Limits{MoveTime: time.Nanosecond, MultiPV: choices}
	game, scorer := record.New(board.Start(board.Standard)), alphabeta.NewMoveScorer()
	// Left to themselves the games give too many puzzles with few pieces.
	const middlegamePlies, wholeGamePlies, wholeShare = 76, 140, 0.15
	longest, inPawns := record.Ply(middlegamePlies), false
	if random.Float64() < wholeShare {
		longest = wholeGamePlies
	}
	// One tactic is often there for several turns.
	usedUntil := map[board.Square]record.Ply{}
	for lopsided := 0; game.Len() < longest && lopsided < bookPlies/2 && !game.OutcomeByRules().Decided() && ctx.Err() == nil; {
		report, err := player.Search(ctx, search.GameOf(game), limits, nil)
		if err != nil {
			break
		}
		position := game.Current()
		var sound, tried []board.Move
		best := slices.MaxFunc(report.Lines, func(a, b search.Line) int { return cmp.Compare(a.Score.Clamped(lost), b.Score.Clamped(lost)) }).Score.Clamped(lost)
		scorer.Begin(search.Game{Start: *position})
		for _, line := range report.Lines {
			// Moves that lose to a plain capture are so common that few of them are tried.
			quiet := scorer.Exchanges(line.Moves[0]).Quiet
			plain := quiet < min(best, 0)-lost/3
			if !plain {
				sound = append(sound, line.Moves[0])
			}
			if !toPawns && game.Len() >= bookPlies && (!plain || scorer.Score(quiet).MateIn != 0 || random.Float64() < plainShare) {
				tried = append(tried, line.Moves[0])
			}
		}
		losing := miner.Losing(ctx, position, tried)
		for _, mistake := range losing {
			draft, isPuzzle := miner.Draft(ctx, position, mistake)
			if !isPuzzle || usedUntil[draft.Solution[0].To()] > game.Len() || !wanted(&draft) {
				continue
			}
			usedUntil[draft.Solution[0].To()] = game.Len() + 2*bookPlies
			if puzzle, proved := miner.Prove(ctx, draft); proved {
				found = append(found, puzzle)
			}
		}
		sound = slices.DeleteFunc(sound, func(move board.Move) bool { return slices.Contains(losing, move) })
		if game, err = game.Play(append(sound, report.Move)[0].Request()); err != nil {
			break
		}
		if inPawns && game.Current().OfKind(board.Queen) != 0 {
			break
		}
		if toPawns && game.Len() >= middlegamePlies-3*bookPlies {
			if ending, level := pawnEnding(game.Current()); level {
				game, toPawns, inPawns, longest, lopsided = record.New(ending), false, true, middlegamePlies, -choices
				clear(usedUntil)
			}
		} else if max(best, -best) == lost {
			lopsided++
		}
	}
	return found
}

// pawnEnding returns a position as if all its pieces had been traded, and whether the pawns are then even.
func pawnEnding(position *board.Position) (board.Position, bool) {
	setup := position.Setup()
	for square, piece := range setup.Placement {
		if piece.Kind() != board.Pawn && piece.Kind() != board.King {
			setup.Placement[square] = board.NoPiece
		}
	}
	ending, err := setup.Position()
	return ending, err == nil && alphabeta.MaterialLead(&ending) == 0
}
