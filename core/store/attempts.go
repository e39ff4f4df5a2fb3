package store

import "time"

// Attempt is one try at an exercise.
type Attempt struct {
	// Exercise is its key, which does not depend on where its game is kept.
	Exercise string
	// Engine is the name of the added engine that judged it, or empty for the built-in one.
	Engine string
	// At is kept to the millisecond.
	At     time.Time
	Solved bool
}

// Attempts lists every attempt, oldest first.
func (t LibraryTx) Attempts() ([]Attempt, error) {
	if t.format < reviewsFormat {
		return nil, nil
	}
	rows, err := t.tx.Query("SELECT exercise, engine, at_ms, solved FROM attempts ORDER BY at_ms, id")
	return collect(rows, err, func(a *Attempt) error {
		var at int64
		err := rows.Scan(&a.Exercise, &a.Engine, &at, &a.Solved)
		a.At = time.UnixMilli(at)
		return err
	})
}

// AddAttempt records an attempt.
func (t LibraryTx) AddAttempt(a Attempt) error {
	_, err := t.tx.Exec("INSERT INTO attempts (exercise, engine, at_ms, solved, checksum) VALUES (?1, ?2, ?3, ?4, crc(?1, ?2, ?3, ?4))",
		a.Exercise, a.Engine, a.At.UnixMilli(), a.Solved)
	return err
}
