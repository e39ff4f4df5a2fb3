package train

import (
	"maps"
	"slices"
	"strings"
	"time"

	"rookery/core/store"
)

// Key names an exercise among those of every kind. It is stored, so its form never changes. Its first word tells the kind.
type Key string

// Log is the player's attempts at one moment. It never changes.
type Log struct {
	// Now is that moment, in the zone in which days are counted.
	Now time.Time

	attempts  []store.Attempt
	schedules map[Key]Schedule
}

// NewLog takes attempts, oldest first.
func NewLog(attempts []store.Attempt, now time.Time) *Log {
	return (&Log{Now: now, schedules: map[Key]Schedule{}}).With(attempts...)
}

// With returns the log after more attempts.
func (l *Log) With(attempts ...store.Attempt) *Log {
	longer := &Log{l.Now, slices.Concat(l.attempts, attempts), maps.Clone(l.schedules)}
	for _, attempt := range attempts {
		key := Key(attempt.Exercise)
		longer.schedules[key] = longer.schedules[key].after(attempt.Solved, attempt.At.In(l.Now.Location()))
	}
	return longer
}

// Schedule returns that of an exercise, and whether it has been tried.
func (l *Log) Schedule(key Key) (_ Schedule, tried bool) {
	schedule, tried := l.schedules[key]
	return schedule, tried
}

// IsDue reports whether an exercise is new, or has come back.
func (l *Log) IsDue(key Key) bool { return l.schedules[key].IsDue(l.Now) }

// Of returns the attempts whose keys begin with a prefix, oldest first.
func (l *Log) Of(prefix string) (attempts []store.Attempt) {
	for _, attempt := range l.attempts {
		if strings.HasPrefix(attempt.Exercise, prefix) {
			attempts = append(attempts, attempt)
		}
	}
	return attempts
}

// Today returns the attempts of this day of practice.
func (l *Log) Today() (attempts []store.Attempt) {
	began := startOfDay(l.Now, 0)
	for _, attempt := range l.attempts {
		if !attempt.At.Before(began) {
			attempts = append(attempts, attempt)
		}
	}
	return attempts
}

// NextDue returns when the next exercise comes back, if any is still to.
func (l *Log) NextDue() (next time.Time, exists bool) {
	for _, schedule := range l.schedules {
		if !schedule.Learned() && schedule.Due.After(l.Now) && (!exists || schedule.Due.Before(next)) {
			next, exists = schedule.Due, true
		}
	}
	return next, exists
}
