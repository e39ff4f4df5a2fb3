package train

import (
	"time"

	"rookery/core/store"
)

// restDays is how long an exercise rests after each success in a row. One more, and it is learned.
var restDays = [...]int{1, 3, 7, 21}

// SuccessesToLearn is the Streak at which an exercise is learned.
const SuccessesToLearn = len(restDays) + 1

const (
	// restAfterFailure is long enough that the answer is not simply repeated.
	restAfterFailure = 10 * time.Minute
	// dayBreak is the hour at which a day begins, so that a late evening is not split at midnight.
	dayBreak = 4
)

// Schedule is how far an exercise has been learned. The zero Schedule is that of a new one, which is due.
type Schedule struct {
	// Streak counts the times in a row that it was solved unaided when it was due.
	Streak int
	// Due is when it comes back, unless it is learned.
	Due time.Time
}

// Learned reports whether the exercise no longer comes back.
func (s Schedule) Learned() bool { return s.Streak >= SuccessesToLearn }

// isDue reports whether the exercise is waiting to be practised.
func (s Schedule) isDue(now time.Time) bool { return !s.Learned() && !now.Before(s.Due) }

// after counts whole days in the time's zone, so that practice at any hour of the next day counts.
func (s Schedule) after(solved bool, at time.Time) Schedule {
	switch {
	case !solved:
		return Schedule{Due: at.Add(restAfterFailure)}
	case !s.isDue(at):
		return s
	case s.Streak == len(restDays):
		return Schedule{Streak: SuccessesToLearn}
	}
	year, month, day := at.Date()
	if at.Hour() < dayBreak {
		day--
	}
	return Schedule{Streak: s.Streak + 1, Due: time.Date(year, month, day+restDays[s.Streak], dayBreak, 0, 0, 0, at.Location())}
}

// schedulesOf takes the attempts oldest first.
func schedulesOf(attempts []store.Attempt, zone *time.Location) map[Key]Schedule {
	schedules := map[Key]Schedule{}
	for _, attempt := range attempts {
		key := Key(attempt.Exercise)
		schedules[key] = schedules[key].after(attempt.Solved, attempt.At.In(zone))
	}
	return schedules
}
