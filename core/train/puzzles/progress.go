package puzzles

import (
	"math"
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
	Rating        rating.Estimate
	Tried, Solved int
	BestStreak    int

	motifs map[Theme]motifRecord
	seen   map[Identity]bool
	// due has the failed ones that have come back, the longest waiting first.
	due []row
}

// ProgressIn reads the progress from a log.
func ProgressIn(log *train.Log) Progress {
	p := Progress{Rating: rating.Unrated(), motifs: map[Theme]motifRecord{}, seen: map[Identity]bool{}}
	motifs := Motifs()
	for _, attempt := range log.Of(keyPrefix) {
		stored := row(strings.TrimPrefix(attempt.Exercise, keyPrefix))
		puzzle, identity := stored.summary()
		if p.seen[identity] {
			continue
		}
		p.seen[identity] = true
		if p.Tried++; p.Tried == 1 {
			p.Rating = firstGuess(puzzle.Rating)
		}
		result := rating.Result{Opponent: puzzle.Rating, Points: record.Loss, At: attempt.At}
		if attempt.Solved {
			p.Solved, result.Points = p.Solved+1, record.Win
		} else if log.IsDue(train.Key(attempt.Exercise)) {
			p.due = append(p.due, stored)
		}
		for _, theme := range puzzle.Themes {
			if slices.Contains(motifs, theme) {
				p.motifs[theme] = p.motifs[theme].after(attempt.Solved, puzzle.Rating-p.Rating.Rating())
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

// firstGuess is the player's rating before their first puzzle, which was picked for what was known of them.
func firstGuess(puzzle record.Rating) rating.Estimate {
	const lowest, highest = 600, 2000
	return rating.Guess(min(max(puzzle+easier, lowest), highest))
}

// motifRecord compares the results at one motif with what the overall rating foretold. Older ones fade.
type motifRecord struct{ surplus, variance float64 }

// after takes a puzzle that was harder than the player's overall rating by some points.
func (m motifRecord) after(solved bool, harder record.Rating) motifRecord {
	const kept = 0.97
	expected := 1 / (1 + math.Exp(float64(harder)/pointsPerLogit))
	m = motifRecord{kept*m.surplus - expected, kept*m.variance + expected*(1-expected)}
	if solved {
		m.surplus++
	}
	return m
}

const pointsPerLogit = 400 / math.Ln10

// Edge is how much better the player does at a motif than overall, and whether they have tried it.
func (p *Progress) Edge(motif Theme) (_ record.Rating, tried bool) {
	// As if some puzzles had gone just as expected, which keeps the first few from saying too much.
	const priorVariance = 1
	m, tried := p.motifs[motif]
	return record.Rating(math.Round(pointsPerLogit * m.surplus / (m.variance + priorVariance))), tried
}

// RatingAt returns the rating for a motif. For any other theme it is the overall one.
func (p *Progress) RatingAt(motif Theme) record.Rating {
	const lowest = 100
	edge, _ := p.Edge(motif)
	return max(lowest, p.Rating.Rating()+edge)
}

// Due counts the failed puzzles that have come back.
func (p *Progress) Due() int { return len(p.due) }

// StreakAttempt returns what stores the score of a streak.
func StreakAttempt(score int) store.Attempt {
	return store.Attempt{Exercise: streakPrefix + strconv.Itoa(score)}
}
