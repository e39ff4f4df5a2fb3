package review

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"rookery/core/engine"
	"rookery/core/record"
)

// Reviewer reviews games. Only its Analyst must be set.
type Reviewer struct {
	Analyst Analyst
	// Workers is how many engines run at once. Zero means one for each core, up to eight.
	// An added engine that has been given more threads or memory runs alone.
	Workers int
	// FirstPass is the first pass's time for each position, from which the other passes'
	// times follow. A review takes about FirstPassesPerPly times that for each half-move. Zero means
	// DefaultFirstPass.
	FirstPass time.Duration
	// Rating is that of the player whom the advice is for. With zero it is fitted to nobody, and no zugzwang is looked for.
	Rating record.Rating
}

// DefaultFirstPass reviews a game of 40 moves in about 8 seconds on two cores.
const DefaultFirstPass = 56 * time.Millisecond

// FirstPassesPerPly is what all passes together usually take for each half-move, as a multiple of FirstPass.
const FirstPassesPerPly = 7

const maxWorkers = 8

// Progress is how much of a review is done, from 0 to 1.
type Progress float64

// Review judges a game, resuming an earlier review if that is not nil and is by the same
// engine. If that has supplied scores for the whole game, they stay and only the reasons are
// searched for. If onProgress is not nil it is called after each new evaluation, from any
// goroutine but one call at a time. Even with an error, Review returns what it has
// found.
func (r Reviewer) Review(ctx context.Context, game record.Record, earlier *Review, onProgress func(*Review, Progress)) (*Review, error) {
	run := &reviewRun{
		analyst: r.Analyst, firstPass: cmp.Or(r.FirstPass, DefaultFirstPass), review: r.resumed(earlier, game), onProgress: onProgress,
		engines: make([]engine.Instance, cmp.Or(r.Workers, min(runtime.GOMAXPROCS(0), maxWorkers))),
	}
	defer run.close()
	run.review.Rating = cmp.Or(run.review.Rating, r.Rating)
	if earlier != nil && len(earlier.Evaluations) > 0 {
		run.settled = min(earlier.finishedPositions(), run.review.firstUnsearched())
	}
	err := run.run(ctx)
	return run.review, err
}

// resumed returns what can be kept of an earlier review, which may be nil.
func (r Reviewer) resumed(earlier *Review, game record.Record) *Review {
	fresh := (&Review{Engine: r.Analyst.Name}).For(game)
	if earlier == nil {
		return fresh
	}
	carried := earlier.For(game)
	switch {
	case carried.Supplied != nil && !carried.IsSupplied(): // Two engines' scores do not make one graph.
		return fresh
	case carried.Engine != fresh.Engine:
		fresh.Supplied = carried.Supplied
		return fresh
	default:
		return carried
	}
}
