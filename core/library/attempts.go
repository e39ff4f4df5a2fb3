package library

import "rookery/core/store"

// Attempts lists the player's tries at exercises, oldest first. They outlast their games.
func (l *Library) Attempts() (attempts []store.Attempt, err error) {
	err = l.file.Read(func(from store.Shelves) (err error) {
		attempts, err = from.Attempts()
		return err
	})
	return attempts, err
}

// AddAttempt records a try at an exercise. It waits for an import.
func (l *Library) AddAttempt(attempt store.Attempt) error {
	return l.file.WritePatiently(func(to store.Shelves) error { return to.AddAttempt(attempt) })
}
