// Package reviews keeps the reviews that a measuring tool makes, so that a later run need not search.
package reviews

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"rookery/core/record"
	"rookery/core/review"
)

// Folder holds a file for each review. An empty Folder keeps nothing.
type Folder string

// Review resumes the review that is kept under a name, and keeps the result.
func (f Folder) Review(ctx context.Context, reviewer review.Reviewer, name string, game record.Record) (*review.Review, error) {
	found, err := f.load(name)
	if err == nil {
		found, err = reviewer.Review(ctx, game, found, nil)
	}
	if err == nil {
		err = f.save(name, found)
	}
	if err != nil {
		return nil, fmt.Errorf("game %s: %w", name, err)
	}
	return found, nil
}

func (f Folder) path(name string) string { return filepath.Join(string(f), name+".review") }

func (f Folder) load(name string) (*review.Review, error) {
	data, err := os.ReadFile(f.path(name))
	if f == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	found := new(review.Review)
	return found, found.UnmarshalBinary(data)
}

func (f Folder) save(name string, found *review.Review) error {
	if f == "" {
		return nil
	}
	data, err := found.MarshalBinary()
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(string(f), 0o755), os.WriteFile(f.path(name), data, 0o644))
}
