// Package train is what all kinds of exercise share: the log of attempts, and the
// schedule by which an exercise comes back. Each kind is a package below it.
//
// Only the attempts are stored. The schedules are derived from them.
package train

import (
	"time"

	"rookery/core/library"
	"rookery/core/store"
)

// Key names an exercise among those of every kind. It is stored, so its form never changes.
type Key string

// Schedules returns the schedule of each exercise that has been tried, with days counted in a time zone.
func Schedules(from *library.Library, zone *time.Location) (map[Key]Schedule, error) {
	attempts, err := from.Attempts()
	schedules := map[Key]Schedule{}
	for _, attempt := range attempts {
		key := Key(attempt.Exercise)
		schedules[key] = schedules[key].after(attempt.Solved, attempt.At.In(zone))
	}
	return schedules, err
}

// Record stores one showing of an exercise, and returns when it comes back.
// Solved means at the first try and with no hint; anything else starts it again.
func Record(in *library.Library, attempt store.Attempt) (Schedule, error) {
	if err := in.AddAttempt(attempt); err != nil {
		return Schedule{}, err
	}
	schedules, err := Schedules(in, attempt.At.Location())
	return schedules[Key(attempt.Exercise)], err
}
