package mistakes

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"rookery/core/library"
	"rookery/core/store"
	"rookery/core/train"
)

// Trainer finds the player's mistakes in a library. Any goroutine may use it.
// It knows the rooms that the library has been given with SetRooms.
type Trainer struct {
	library *library.Library

	// mu is held throughout Overview, so that two calls do not read the same reviews.
	mu      sync.Mutex
	reviews reviewCache
}

type reviewCache map[library.GameRef]*reviewSummary

// New returns a trainer. Nothing is read until it is asked for.
func New(games *library.Library) *Trainer { return &Trainer{library: games, reviews: reviewCache{}} }

// Overview is how the player's training stands at one moment.
type Overview struct {
	// Games counts the player's own, and Imported those of them that were found by name among the imports.
	Games, Imported int
	// Unreviewed lists those that have no finished review, the latest first.
	Unreviewed []library.GameSummary
	Deck       Deck
}

// Overview reads the library, and of its reviews only those that have changed since the last time.
func (t *Trainer) Overview(ctx context.Context, player Player, log *train.Log) (Overview, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	games, err := ownGames(ctx, t.library, player)
	if err != nil {
		return Overview{}, err
	}
	if err := t.refresh(ctx, games); err != nil {
		return Overview{}, err
	}
	if err := t.readLines(games); err != nil {
		return Overview{}, err
	}
	overview := Overview{Games: len(games), Deck: deckOf(games, t.reviews, log)}
	for _, game := range games {
		if game.Room == nil {
			overview.Imported++
		}
		if !t.reviews[game.Ref].covers(&game) {
			overview.Unreviewed = append(overview.Unreviewed, game.GameSummary)
		}
	}
	return overview, nil
}

// readLines gives the reviewed games their moves, which may have been corrected since.
func (t *Trainer) readLines(games []ownGame) error {
	lines, err := t.library.MainLines(slices.Collect(maps.Keys(t.reviews)))
	for i := range games {
		games[i].line = lines[games[i].Ref]
	}
	return err
}

// refresh keeps what it has read even if it is cancelled, so that the next call gets further.
func (t *Trainer) refresh(ctx context.Context, games []ownGame) error {
	stamps, err := t.library.Reviews()
	if err != nil {
		return err
	}
	for ref, summary := range t.reviews {
		if stamp, stored := stamps[ref]; !stored || stamp != summary.stamp {
			delete(t.reviews, ref)
		}
	}
	for _, game := range games {
		ref := game.Ref
		stamp, stored := stamps[ref]
		if !stored || t.reviews[ref] != nil {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		r, err := t.library.Review(ref)
		if _, inaccessible := errors.AsType[*store.AccessError](err); inaccessible {
			return err
		}
		if r != nil { // A damaged one counts as none, so its game is offered for review again.
			t.reviews[ref] = summarise(r, stamp)
		}
	}
	return nil
}
