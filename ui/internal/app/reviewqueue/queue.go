// Package reviewqueue reviews games in the background, one at a time, and stores what it finds.
// A game that the player asks for goes ahead of the batch of many.
package reviewqueue

import (
	"slices"
	"sync"
	"time"

	"rookery/core/board"
	"rookery/core/library"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/settings"
	"rookery/ui/internal/app/task"
)

// Config is what a Queue works with.
type Config struct {
	Library   *library.Library
	Settings  *settings.File
	Scheduler task.Scheduler
	// Changed is called after changes to a State, the Batch or the Revision: once for many.
	Changed func()
	// FirstPass is that of review.Reviewer. Zero means the default.
	FirstPass time.Duration
}

// Queue belongs to the Session's goroutine. It reads and starts nothing until it is asked to.
type Queue struct {
	config   Config
	tasks    *task.Runner
	throttle *task.Throttle

	// mu guards the rest, which the workers share. It is never held during slow work.
	mu sync.Mutex
	// asked holds the reviews that the player is waiting for. The last goes first.
	asked []*job
	batch batch
	held  bool
	// current is the job in progress. There may be a worker without one, between two.
	current  *job
	working  bool
	cache    cache
	revision int
}

// New returns a queue with nothing to do.
func New(config Config) *Queue {
	tasks := task.NewRunner(config.Scheduler)
	return &Queue{config: config, tasks: tasks, throttle: tasks.Throttle(tasks.Context())}
}

func (q *Queue) changed() { q.throttle.Post(q.config.Changed) }

// analysts is the choice of engine as it stood at one moment, since workers may not read the settings.
type analysts map[board.Rules]review.Analyst

func (q *Queue) analysts() analysts {
	chosen := analysts{}
	for _, rules := range board.AllRules() {
		chosen[rules] = review.AnalystFor(q.config.Settings, rules)
	}
	return chosen
}

// Review starts on a game at once, going on from what is stored or else from the
// evaluations that came with it. Any other review gives way, and carries on afterwards.
func (q *Queue) Review(ref library.GameRef, game record.Record, rating record.Rating) {
	q.ask(&job{ref: ref, game: game, rating: rating, analysts: q.analysts()})
}

// Again reviews a game in full, from nothing, with the engine that is chosen now. The
// earlier review stands until the engine has found something.
func (q *Queue) Again(ref library.GameRef, game record.Record, rating record.Rating) {
	q.ask(&job{ref: ref, game: game, rating: rating, analysts: q.analysts(), afresh: true})
}

func (q *Queue) ask(wanted *job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if now := q.current; now != nil && !wanted.afresh && now == q.askedFor(wanted.ref) && now.game.SameMoves(wanted.game) {
		q.asked = append(without(q.asked, wanted.ref), now)
	} else {
		q.asked = append(without(q.asked, wanted.ref), wanted)
	}
	q.cache.use(wanted.ref).failure = nil
	q.reschedule()
}

// Cancel stops a game's review. What has been found is kept and stored.
func (q *Queue) Cancel(ref library.GameRef) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.asked = without(q.asked, ref)
	q.reschedule()
}

func (q *Queue) askedFor(ref library.GameRef) *job {
	if at := slices.IndexFunc(q.asked, func(j *job) bool { return j.ref == ref }); at >= 0 {
		return q.asked[at]
	}
	return nil
}

func without(jobs []*job, ref library.GameRef) []*job {
	return slices.DeleteFunc(jobs, func(j *job) bool { return j.ref == ref })
}

// Revision grows whenever a review is stored.
func (q *Queue) Revision() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.revision
}

// Close stops all work, stores what has been found, and returns when no
// goroutine or engine is left. Changed is not called afterwards.
func (q *Queue) Close() {
	q.tasks.Close()
	q.storeLeftovers()
}
