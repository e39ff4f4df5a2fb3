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

// cachedReview is stored as JSON, so its field names are part of the format.
type cachedReview struct {
	Engine, FEN string
	Moves       []board.Move
	Findings    []review.Evaluation
}

// review resumes a game's cached review, and caches the result.
func (c cache) review(ctx context.Context, reviewer review.Reviewer, g lichessGame) (*review.Review, error) {
	found, err := c.load(g)
	if err == nil {
		found, err = reviewer.Review(ctx, g.game, found, nil)
	}
	if err == nil {
		err = c.save(g, found)
	}
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", g.number, err)
	}
	return found, nil
}

func (c cache) path(g lichessGame) string {
	return filepath.Join(string(c), strconv.Itoa(g.number)+".json")
}

func (c cache) load(g lichessGame) (*review.Review, error) {
	data, err := os.ReadFile(c.path(g))
	if c == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var read cachedReview
	if err := json.Unmarshal(data, &read); err != nil {
		return nil, err
	}
	return &review.Review{Engine: read.Engine, Game: g.game, Evaluations: read.Findings}, nil
}

func (c cache) save(g lichessGame, found *review.Review) error {
	if c == "" {
		return nil
	}
	data, err := json.Marshal(cachedReview{found.Engine, g.game.Position(0).FEN(), search.GameOf(g.game).Moves, found.Evaluations})
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(string(c), 0o755), os.WriteFile(c.path(g), data, 0o644))
}
