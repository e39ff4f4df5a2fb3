package library

import (
	"time"

	"rookery/core/store"
)

// Attempts lists the player's attempts at exercises, oldest first. They are kept when their games are removed.
func (l *Library) Attempts() ([]store.Attempt, error) { return read(l, store.LibraryTx.Attempts) }

// AddAttempt records tries at exercises, all or none. It waits for an import.
func (l *Library) AddAttempt(attempts ...store.Attempt) error {
	return l.file.WriteWithRetry(func(tx store.LibraryTx) error {
		for _, attempt := range attempts {
			if err := tx.AddAttempt(attempt); err != nil {
				return err
			}
		}
		return nil
	})
}

// MergeAttempts is AddAttempt for those that are not stored already.
func (l *Library) MergeAttempts(attempts []store.Attempt) error {
	if len(attempts) == 0 {
		return nil
	}
	return l.file.Write(func(tx store.LibraryTx) error {
		_, err := mergeAttempts(tx, attempts)
		return err
	})
}

func mergeAttempts(tx store.LibraryTx, theirs []store.Attempt) (added int, err error) {
	ours, err := tx.Attempts()
	if err != nil {
		return 0, err
	}
	known := make(map[store.Attempt]int, len(ours))
	for _, attempt := range ours {
		known[attempt]++
	}
	for _, attempt := range theirs {
		attempt.At = time.UnixMilli(attempt.At.UnixMilli()) // It is compared as it would be read back.
		if known[attempt]--; known[attempt] >= 0 {
			continue
		}
		if err := tx.AddAttempt(attempt); err != nil {
			return added, err
		}
		added++
	}
	return added, nil
}
