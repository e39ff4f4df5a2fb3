package puzzles

import (
	"context"
	"math/rand/v2"
	"time"

	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/train"
)

// easier is how far puzzles are below an even match, since people learn most where they mostly succeed.
const easier = 50

// Source hands out puzzles at the player's rating, and failed ones that have come back.
type Source struct {
	Library *library.Library
	Random  *rand.Rand
	// Known, unless zero, is the rating that the player has from games. Their very first puzzle goes by it.
	Known record.Rating
	// Theme and From may be changed between two puzzles. From is as Query.Source.
	Theme Theme
	From  string
	// OnlyNew leaves out the failed ones, and OnlyDue all the others.
	OnlyNew, OnlyDue bool

	shown map[Identity]bool
}

// Next implements train.Source. A failed puzzle takes every other turn at most.
func (s *Source) Next(_ context.Context, log *train.Log) (train.Exercise, error) {
	const spread = 100
	if s.shown == nil {
		s.shown = map[Identity]bool{}
	}
	progress := ProgressIn(log)
	if s.OnlyDue || !s.OnlyNew && s.From == "" && len(s.shown)%2 == 0 {
		if due, err := s.nextDue(&progress); due != nil || err != nil || s.OnlyDue {
			return due, err
		}
	}
	level := progress.RatingAt(s.Theme)
	if progress.Tried == 0 && s.Known != 0 {
		level = s.Known
	}
	target := max(1, level-easier+record.Rating(s.Random.IntN(2*spread+1)-spread))
	query := Query{Rating: target, Theme: s.Theme, Source: s.From, Wanted: func(id Identity) bool { return !progress.seen[id] && !s.shown[id] }}
	picked, err := Pick(s.Library, query, 1, s.Random)
	if err != nil || len(picked) == 0 {
		return nil, err
	}
	s.shown[picked[0].identity()] = true
	return &Exercise{Puzzle: picked[0]}, nil
}

func (s *Source) nextDue(progress *Progress) (train.Exercise, error) {
	for _, due := range progress.due {
		if summary, identity := due.summary(); summary.Has(s.Theme) && !s.shown[identity] {
			s.shown[identity] = true
			puzzle, err := due.puzzle()
			return &Exercise{Puzzle: puzzle, Again: true}, err
		}
	}
	return nil, nil
}

// A streak ends after StreakTime, or with StreakMisses wrong moves.
const (
	StreakTime   = 3 * time.Minute
	StreakMisses = 3
)

// Streak hands out ever harder puzzles, to solve against the clock.
type Streak struct {
	Library *library.Library
	Random  *rand.Rand

	shown map[Identity]bool
}

// Next implements train.Source.
func (s *Streak) Next(context.Context, *train.Log) (train.Exercise, error) {
	const first, step = 500, 50
	if s.shown == nil {
		s.shown = map[Identity]bool{}
	}
	picked, err := Pick(s.Library, Query{Rating: first + step*record.Rating(len(s.shown)), Wanted: func(id Identity) bool { return !s.shown[id] }}, 1, s.Random)
	if err != nil || len(picked) == 0 {
		return nil, err
	}
	s.shown[picked[0].identity()] = true
	return &Exercise{Puzzle: picked[0], Timed: true}, nil
}
