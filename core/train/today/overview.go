// Package today joins the kinds of exercise: how each stands, and what to practise now.
package today

import (
	"cmp"
	"context"

	"rookery/core/library"
	"rookery/core/rating"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/lessons"
	"rookery/core/train/mistakes"
	"rookery/core/train/puzzles"
	"rookery/core/train/repertoire"
)

// Trainer reads a library's training. Any goroutine may use it.
type Trainer struct {
	library  *library.Library
	mistakes *mistakes.Trainer
	people   repertoire.People
}

// New returns a trainer. Nothing is read until it is asked for.
func New(games *library.Library) *Trainer {
	return &Trainer{library: games, mistakes: mistakes.New(games)}
}

// learnerRating is that of someone who has needed the lessons, until their games say more.
const learnerRating record.Rating = 500

// Overview is how the player's training stands at one moment. It never changes.
type Overview struct {
	// Log has the Slips in it, which the caller has yet to store.
	Log   *train.Log
	Slips []store.Attempt

	Mistakes mistakes.Overview
	Puzzles  puzzles.Progress
	// BuiltIn counts the puzzles that come with the program, and Added lists the sources of the rest.
	BuiltIn int
	Added   []store.PuzzleSource
	// Known is the player's rating from games or lessons, or zero. Rating is the one from games, or else a middling one.
	Known, Rating record.Rating
	// Repertoires and Departures are by board.Color.
	Repertoires [2]*repertoire.Odds
	Departures  [2][]repertoire.Departure
	Games       []repertoire.Game
	Collections []library.CollectionSize
}

// Overview reads the library. Own is the player's rating here.
func (t *Trainer) Overview(ctx context.Context, player mistakes.Player, own rating.Estimate, log *train.Log) (*Overview, error) {
	o := &Overview{Puzzles: puzzles.ProgressIn(log), BuiltIn: puzzles.BuiltIn()}
	var err error
	if o.Mistakes, err = t.mistakes.Overview(ctx, player, log); err != nil {
		return nil, err
	}
	if o.Added, err = t.library.PuzzleSources(); err != nil {
		return nil, err
	}
	if o.Collections, err = t.library.Collections(); err != nil {
		return nil, err
	}
	if o.Games, err = repertoire.OwnGames(ctx, t.library, library.Me(player.Names), player.Playing); err != nil {
		return nil, err
	}
	o.Known = ratingOf(own, o.Games)
	o.Rating = cmp.Or(o.Known, review.RatingFor())
	if o.Known == 0 && len(lessons.Remaining(log)) < len(lessons.All()) {
		o.Known = learnerRating
	}
	books, err := repertoire.Read(ctx, t.library)
	if err != nil {
		return nil, err
	}
	for side, book := range books {
		if o.Repertoires[side], err = t.people.Weigh(ctx, book, o.Rating); err != nil {
			return nil, err
		}
		o.Departures[side] = book.Departures(o.Games)
		o.Slips = append(o.Slips, repertoire.Slips(o.Departures[side], log)...)
	}
	o.Log = log.With(o.Slips...)
	return o, nil
}

// ratingOf takes the player's rating from their latest game that gives one, and otherwise as it is here.
func ratingOf(own rating.Estimate, games []repertoire.Game) record.Rating {
	for _, game := range games {
		if elo := game.Elo[game.Side]; elo > 0 {
			return review.RatingFor(record.Rating(elo))
		}
	}
	if !own.Rated() {
		return 0
	}
	return own.Match()
}
