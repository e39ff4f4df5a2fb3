package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"rookery/core/board"
	"rookery/core/cmd/internal/corpus"
	"rookery/core/engine"
	"rookery/core/internal/alphabeta"
	"rookery/core/search"
)

// A move that breaks a habit counts as an error only if a search of referenceNodes finds
// it at least errorMargin worse than the move in the recorded game.
const (
	referenceNodes search.Nodes      = 10000
	errorMargin    search.Centipawns = 100
)

// testCase is a position from a recorded game, with the move that was played in it.
type testCase struct {
	game   search.Game
	played board.Move
}

// habit is something that any player should get right.
type habit struct {
	// applies reports whether a position calls for it, and followed whether a move does it.
	applies  func(p *board.Position, last board.Move, lastCaptured bool) bool
	followed func(p *board.Position, last, m board.Move) bool
}

var recapturing = habit{
	applies: func(_ *board.Position, _ board.Move, lastCaptured bool) bool { return lastCaptured },
	followed: func(p *board.Position, last, m board.Move) bool {
		return m.To() == last.To() && alphabeta.SEEAtLeast(p, m, 1)
	},
}

var savingTheQueen = habit{
	applies: func(p *board.Position, _ board.Move, _ bool) bool {
		passed := *p
		passed.PassUnchecked()
		return !p.KingAttacked(p.Turn()) && winsQueen(&passed)
	},
	followed: func(p *board.Position, _, m board.Move) bool {
		after := *p
		after.PlayUnchecked(m)
		return p.Captured(m).Kind() == board.Queen || !winsQueen(&after)
	},
}

func winsQueen(p *board.Position) bool {
	return slices.ContainsFunc(p.AppendTacticalMoves(nil), func(m board.Move) bool {
		return p.Captured(m).Kind() == board.Queen && alphabeta.SEEAtLeast(p, m, 400)
	})
}

// testCases returns the last position of each game in which the habit applied and was followed.
func (h habit) testCases(path string, wanted int) ([]testCase, error) {
	var cases []testCase
	err := corpus.Read(path, func(game corpus.Game) error {
		p, last, lastCaptured, found := game.Start, board.NoMove, false, -1
		for ply, m := range game.Moves {
			if ply > 0 && h.applies(&p, last, lastCaptured) && h.followed(&p, last, m) {
				found = ply
			}
			last, lastCaptured = m, p.Captured(m) != board.NoPiece
			p.PlayUnchecked(m)
		}
		if found >= 0 {
			cases = append(cases, testCase{search.Game{Start: game.Start, Moves: slices.Clone(game.Moves[:found])}, game.Moves[found]})
		}
		if len(cases) == wanted {
			return corpus.ErrEnough
		}
		return nil
	})
	if errors.Is(err, corpus.ErrEnough) {
		return cases, nil
	}
	return nil, errors.Join(err, fmt.Errorf("%s has only %d such positions", path, len(cases)))
}

// errorRate returns the percentage of test cases that a level fails.
func (h habit) errorRate(ctx context.Context, level engine.Level, cases []testCase) (float64, error) {
	player, reference, failed := engine.NewPlayer(level, 1), engine.New(engine.Config{TableMB: 1}), 0
	for _, t := range cases {
		report, err := player.Search(ctx, t.game, search.Limits{}, nil)
		if err != nil {
			return 0, err
		}
		if h.followed(t.game.Current(), t.game.Moves[len(t.game.Moves)-1], report.Move) {
			continue
		}
		var scores [2]search.Centipawns
		for i, m := range []board.Move{t.played, report.Move} {
			result, err := reference.Search(ctx, t.game, search.Limits{Nodes: referenceNodes, SearchMoves: []board.Move{m}}, nil)
			if err != nil {
				return 0, err
			}
			scores[i] = result.Lines[0].Score.Clamped(5000)
		}
		if scores[0]-scores[1] >= errorMargin {
			failed++
		}
	}
	return 100 * float64(failed) / float64(len(cases)), nil
}

func reportHabits(ctx context.Context, path string, first, last engine.Level, positions, endings int) error {
	habits := []habit{recapturing, savingTheQueen}
	cases := make([][]testCase, len(habits))
	for i, h := range habits {
		var err error
		cases[i], err = h.testCases(path, positions)
		if err != nil {
			return err
		}
	}
	fmt.Println("level\tmisses recapture\tleaves queen\tmates with queen\tmates with rook")
	for level := first; level <= last; level++ {
		fmt.Print(level)
		for i, h := range habits {
			share, err := h.errorRate(ctx, level, cases[i])
			if err != nil {
				return err
			}
			fmt.Printf("\t%.1f%%", share)
		}
		for _, kind := range []board.Kind{board.Queen, board.Rook} {
			mates, err := countMates(ctx, level, kind, endings)
			if err != nil {
				return err
			}
			fmt.Printf("\t%d/%d", mates, endings)
		}
		fmt.Println()
	}
	return nil
}
