package train

import (
	"context"
	"errors"
	"sync"
	"time"

	"rookery/core/library"
	"rookery/core/store"
)

// Trainer finds the player's mistakes in a library. Any goroutine may use it.
// It knows the rooms that the library has been given with ShelveRooms.
type Trainer struct {
	library *library.Library

	// mu is held throughout a survey, so that two do not read the same reviews.
	mu      sync.Mutex
	digests digests
}

type digests map[library.Subject]*digest

// New returns a trainer. Nothing is read until it is asked for.
func New(games *library.Library) *Trainer { return &Trainer{library: games, digests: digests{}} }

// Survey is how the player's training stands at one moment.
type Survey struct {
	// Games counts the player's own, and Imported those of them that were found by name among the imports.
	Games, Imported int
	// Unreviewed lists those that have no finished review, the latest first.
	Unreviewed []library.Card
	Deck       Deck
	Progress   Progress
}

// Survey reads the library, and of its reviews only those that have changed since the last time.
func (t *Trainer) Survey(ctx context.Context, player Player, now time.Time) (Survey, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	games, err := ownGames(ctx, t.library, player)
	if err != nil {
		return Survey{}, err
	}
	if err := t.refresh(ctx, games); err != nil {
		return Survey{}, err
	}
	attempts, err := t.library.Attempts()
	if err != nil {
		return Survey{}, err
	}
	survey := Survey{
		Games: len(games), Progress: progressOf(games, t.digests),
		Deck: deckOf(games, t.digests, schedulesOf(attempts, now.Location()), now),
	}
	for _, game := range games {
		if game.Room == nil {
			survey.Imported++
		}
		if !t.digests[game.Subject()].covers(&game.Card) {
			survey.Unreviewed = append(survey.Unreviewed, game.Card)
		}
	}
	return survey, nil
}

// refresh keeps what it has read even if it is cancelled, so that the next survey gets further.
func (t *Trainer) refresh(ctx context.Context, games []ownGame) error {
	stamps, err := t.library.Reviews()
	if err != nil {
		return err
	}
	for subject, d := range t.digests {
		if stamp, stored := stamps[subject]; !stored || stamp != d.stamp {
			delete(t.digests, subject)
		}
	}
	for _, game := range games {
		subject := game.Subject()
		stamp, stored := stamps[subject]
		if !stored || t.digests[subject] != nil {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		r, err := t.library.Review(subject)
		if inaccessible := new(store.AccessError); errors.As(err, &inaccessible) {
			return err
		}
		if r != nil { // A damaged one counts as none, so its game is offered for review again.
			t.digests[subject] = digestOf(r, stamp)
		}
	}
	return nil
}

// Record stores one showing of an exercise, and returns when it comes back.
// Solved means at the first try and with no hint; anything else starts it again.
func (t *Trainer) Record(e Exercise, solved bool, at time.Time) (Schedule, error) {
	if err := t.library.AddAttempt(store.Attempt{Exercise: string(e.Key), Engine: e.Engine, At: at, Solved: solved}); err != nil {
		return Schedule{}, err
	}
	attempts, err := t.library.Attempts()
	return schedulesOf(attempts, at.Location())[e.Key], err
}
