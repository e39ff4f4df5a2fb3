package puzzles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"rookery/core/rating"
	"rookery/core/record"
	"rookery/core/store"
	"rookery/core/train"
)

// The key of an attempt at a puzzle goes on with its row, and that of a streak with its score.
const keyPrefix, streakPrefix = "puzzle ", "streak "

// Progress is what the attempts say of the player's puzzles. Only the first attempt at each is rated.
type Progress struct {
	Rating rating.Estimate
	// Motifs has a rating for each of Motifs that has been tried.
	Motifs        map[Theme]rating.Estimate
	Tried, Solved int
	BestStreak    int

	seen map[ID]bool
	// due has the failed ones that have come back, the longest waiting first.
	due []row
}

// ProgressIn reads the progress from a log.
func ProgressIn(log *train.Log) Progress {
	p := Progress{Rating: rating.Unrated(), Motifs: map[Theme]rating.Estimate{}, seen: map[ID]bool{}}
	motifs := Motifs()
	for _, attempt := range log.Of(keyPrefix) {
		stored := row(strings.TrimPrefix(attempt.Exercise, keyPrefix))
		puzzle := stored.summary()
		if p.seen[puzzle.ID] {
			continue
		}
		p.seen[puzzle.ID] = true
		p.Tried++
		result := rating.Result{Opponent: puzzle.Rating, Points: record.Loss, At: attempt.At}
		if attempt.Solved {
			p.Solved, result.Points = p.Solved+1, record.Win
		} else if log.IsDue(train.Key(attempt.Exercise)) {
			p.due = append(p.due, stored)
		}
		for _, theme := range puzzle.Themes {
			if slices.Contains(motifs, theme) {
				p.Motifs[theme] = p.RatingAt(theme).After(result)
			}
		}
		p.Rating = p.Rating.After(result)
	}
	dueAt := func(r row) time.Time {
		schedule, _ := log.Schedule(train.Key(keyPrefix + r))
		return schedule.Due
	}
	slices.SortStableFunc(p.due, func(a, b row) int { return dueAt(a).Compare(dueAt(b)) })
	for _, attempt := range log.Of(streakPrefix) {
		score, _ := strconv.Atoi(strings.TrimPrefix(attempt.Exercise, streakPrefix)) // It is as StreakAttempt wrote it.
		p.BestStreak = max(p.BestStreak, score)
	}
	return p
}

// RatingAt returns the rating for a theme. Until that has been tried it is the overall one, less sure.
func (p *Progress) RatingAt(theme Theme) rating.Estimate {
	const unsure = 150
	if theme == AnyTheme {
		return p.Rating
	}
	return cmp.Or(p.Motifs[theme], p.Rating.Widened(unsure))
}

// Due counts the failed puzzles that have come back.
func (p *Progress) Due() int { return len(p.due) }

// StreakAttempt returns what stores the score of a streak.
func StreakAttempt(score int) store.Attempt {
	return store.Attempt{Exercise: streakPrefix + strconv.Itoa(score)}
}
