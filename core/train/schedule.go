package train

import "time"

// intervalDays is the wait after each success in a row. One more success, and the exercise is learned.
var intervalDays = [...]int{1, 3, 7, 21}

// SuccessesToLearn is the Streak at which an exercise is learned.
const SuccessesToLearn = len(intervalDays) + 1

const (
	// RetryDelay is long enough that the answer is not just repeated from short-term memory.
	RetryDelay = 10 * time.Minute
	// dayStartHour is the hour at which a day begins, so that a late evening is not split at midnight.
	dayStartHour = 4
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

// IsDue reports whether the exercise is waiting to be practised.
func (s Schedule) IsDue(now time.Time) bool { return !s.Learned() && !now.Before(s.Due) }

// after returns the schedule after an attempt. It counts whole days in the attempt's
// zone, so that practice at any hour of the next day counts.
func (s Schedule) after(solved bool, at time.Time) Schedule {
	switch {
	case !solved:
		return Schedule{Due: at.Add(RetryDelay)}
	case !s.IsDue(at):
		return s
	case s.Streak == len(intervalDays):
		return Schedule{Streak: SuccessesToLearn}
	}
	return Schedule{Streak: s.Streak + 1, Due: startOfDay(at, intervalDays[s.Streak])}
}

// startOfDay returns when the day of practice begins that is so many after a time's.
func startOfDay(at time.Time, later int) time.Time {
	year, month, day := at.Date()
	if at.Hour() < dayStartHour {
		day--
	}
	return time.Date(year, month, day+later, dayStartHour, 0, 0, 0, at.Location())
}
