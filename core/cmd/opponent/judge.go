package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/natefinch/atomic"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/core/search"
)

// verdict is the winning chances after some moves of a position. The judge's own choice is among them.
type verdict map[board.Move]search.WinChance

// judge keeps an engine's verdicts, since they take far longer than the predictions.
type judge struct {
	mutex    sync.Mutex
	verdicts map[board.Hash]verdict
}

func loadJudge(path string) (*judge, error) {
	j := &judge{verdicts: map[board.Hash]verdict{}}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return j, nil
	} else if err != nil {
		return nil, err
	}
	return j, gob.NewDecoder(bytes.NewReader(data)).Decode(&j.verdicts)
}

func (j *judge) save(path string) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(j.verdicts); err != nil || path == "" {
		return err
	}
	return atomic.WriteFile(path, &data)
}

// losses returns how many points of winning chance each of some moves gives up.
func (j *judge) losses(ctx context.Context, engine search.Engine, depth search.Depth, game search.Game, moves []board.Move) (verdict, error) {
	position := game.Current()
	j.mutex.Lock()
	known := maps.Clone(j.verdicts[position.Hash()])
	j.mutex.Unlock()
	if known == nil {
		report, err := engine.Search(ctx, game, search.Limits{Depth: depth}, nil)
		if err != nil {
			return nil, err
		}
		known, moves = verdict{}, append(moves, report.Move)
	}
	moves = slices.Compact(slices.Sorted(slices.Values(moves)))
	moves = slices.DeleteFunc(moves, func(m board.Move) bool { _, judged := known[m]; return judged })
	if len(moves) > 0 {
		report, err := engine.Search(ctx, game, search.Limits{Depth: depth, SearchMoves: moves, MultiPV: len(moves)}, nil)
		if err != nil {
			return nil, err
		}
		for _, line := range report.Lines {
			known[line.Moves[0]] = review.WinChanceOf(line.Score, position.Turn())
		}
		j.mutex.Lock()
		j.verdicts[position.Hash()] = known
		j.mutex.Unlock()
	}
	best, losses := slices.Max(slices.Collect(maps.Values(known))), verdict{}
	for move, chance := range known {
		losses[move] = best - chance
	}
	return losses, nil
}
