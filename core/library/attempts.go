package library

import "rookery/core/store"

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
