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

// A move that fails a trial is an error only if a search of judgeNodes finds
// it costly beside the move that the master played.
const (
	judgeNodes search.Nodes      = 10000
	costly     search.Centipawns = 100
)

var errEnough = errors.New("enough positions")

// trial is a position from a recorded game, with the move that was played in it.
type trial struct {
	game   search.Game
	played board.Move
}

// habit is something that any player should get right.
type habit struct {
	// arises reports whether a position calls for it, and kept whether a move does it.
	arises func(p *board.Position, last board.Move, lastCaptured bool) bool
	kept   func(p *board.Position, last, m board.Move) bool
}

var recapturing = habit{
	arises: func(_ *board.Position, _ board.Move, lastCaptured bool) bool { return lastCaptured },
	kept: func(p *board.Position, last, m board.Move) bool {
		return m.To() == last.To() && alphabeta.ExchangeReaches(p, m, 1)
	},
}

var savingTheQueen = habit{
	arises: func(p *board.Position, _ board.Move, _ bool) bool {
		passed := *p
		passed.PassUnchecked()
		return !p.KingAttacked(p.Turn()) && winsQueen(&passed)
	},
	kept: func(p *board.Position, _, m board.Move) bool {
		after := *p
		after.PlayUnchecked(m)
		return p.Captured(m).Kind() == board.Queen || !winsQueen(&after)
	},
}

func winsQueen(p *board.Position) bool {
	return slices.ContainsFunc(p.AppendTacticalMoves(nil), func(m board.Move) bool {
		return p.Captured(m).Kind() == board.Queen && alphabeta.ExchangeReaches(p, m, 400)
	})
}

// trials returns the last position of each game in which the habit arose and the master kept it.
func (h habit) trials(path string, wanted int) ([]trial, error) {
	var trials []trial
	err := corpus.Read(path, func(game corpus.Game) error {
		p, last, lastCaptured, found := game.Start, board.NoMove, false, -1
		for ply, m := range game.Moves {
			if ply > 0 && h.arises(&p, last, lastCaptured) && h.kept(&p, last, m) {
				found = ply
			}
			last, lastCaptured = m, p.Captured(m) != board.NoPiece
			p.PlayUnchecked(m)
		}
		if found >= 0 {
			trials = append(trials, trial{search.Game{Start: game.Start, Moves: slices.Clone(game.Moves[:found])}, game.Moves[found]})
		}
		if len(trials) == wanted {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		return trials, nil
	}
	return nil, errors.Join(err, fmt.Errorf("%s has only %d such positions", path, len(trials)))
}

// lapses returns the percentage of trials that a level fails.
func (h habit) lapses(ctx context.Context, level engine.Level, trials []trial) (float64, error) {
	player, judge, failed := engine.NewPlayer(level, 1), engine.New(engine.Config{TableMB: 1}), 0
	for _, t := range trials {
		report, err := player.Search(ctx, t.game, search.Limits{}, nil)
		if err != nil {
			return 0, err
		}
		if h.kept(t.game.Current(), t.game.Moves[len(t.game.Moves)-1], report.Move) {
			continue
		}
		var worth [2]search.Centipawns
		for i, m := range []board.Move{t.played, report.Move} {
			verdict, err := judge.Search(ctx, t.game, search.Limits{Nodes: judgeNodes, Among: []board.Move{m}}, nil)
			if err != nil {
				return 0, err
			}
			worth[i] = verdict.Lines[0].Score.Clamped(5000)
		}
		if worth[0]-worth[1] >= costly {
			failed++
		}
	}
	return 100 * float64(failed) / float64(len(trials)), nil
}

func reportHabits(ctx context.Context, path string, first, last engine.Level, positions, endings int) error {
	habits := []habit{recapturing, savingTheQueen}
	trials := make([][]trial, len(habits))
	for i, h := range habits {
		var err error
		trials[i], err = h.trials(path, positions)
		if err != nil {
			return err
		}
	}
	fmt.Println("level\tmisses recapture\tleaves queen\tmates with queen\tmates with rook")
	for level := first; level <= last; level++ {
		fmt.Print(level)
		for i, h := range habits {
			share, err := h.lapses(ctx, level, trials[i])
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
