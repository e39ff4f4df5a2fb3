package library

import "rookery/core/store"

// Attempts lists the player's attempts at exercises, oldest first. They are kept when their games are removed.
func (l *Library) Attempts() ([]store.Attempt, error) { return read(l, store.LibraryTx.Attempts) }

// AddAttempt records a try at an exercise. It waits for an import.
func (l *Library) AddAttempt(attempt store.Attempt) error {
	return l.file.WriteWithRetry(func(tx store.LibraryTx) error { return tx.AddAttempt(attempt) })
}
