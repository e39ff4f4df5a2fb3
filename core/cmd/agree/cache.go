package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"rookery/core/board"
	"rookery/core/review"
	"rookery/core/search"
)

// cache is a folder of reviews, or empty for none.
type cache string

type kept struct {
	Engine, FEN string
	Moves       []board.Move
	Findings    []review.Finding
}

// review goes on from what is kept of a game's review, and keeps the result.
func (c cache) review(ctx context.Context, reviewer review.Reviewer, one analysed) (*review.Review, error) {
	found, err := c.load(one)
	if err == nil {
		found, err = reviewer.Review(ctx, one.game, found, nil)
	}
	if err == nil {
		err = c.save(one, found)
	}
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", one.number, err)
	}
	return found, nil
}

func (c cache) path(one analysed) string {
	return filepath.Join(string(c), strconv.Itoa(one.number)+".json")
}

func (c cache) load(one analysed) (*review.Review, error) {
	data, err := os.ReadFile(c.path(one))
	if c == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var read kept
	if err := json.Unmarshal(data, &read); err != nil {
		return nil, err
	}
	return &review.Review{Engine: read.Engine, Game: one.game, Findings: read.Findings}, nil
}

func (c cache) save(one analysed, found *review.Review) error {
	if c == "" {
		return nil
	}
	data, err := json.Marshal(kept{found.Engine, one.game.Position(0).FEN(), search.GameOf(one.game).Moves, found.Findings})
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(string(c), 0o755), os.WriteFile(c.path(one), data, 0o644))
}
