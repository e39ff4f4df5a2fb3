package train

import (
	"context"

	"rookery/core/store"
	"rookery/core/train"
	"rookery/core/train/lessons"
	"rookery/core/train/mistakes"
	"rookery/ui/internal/screen"
	"rookery/ui/internal/text"
)

// practice is one sitting: a pass through what a source hands out.
type practice struct {
	source train.Source
	// title, unless nil, names the sitting in place of each exercise's origin. Total is zero if it has no known end.
	title func() string
	total int
	// counts, unless nil, says which exercises have their attempts stored.
	counts func(train.Exercise) bool
	// retry is set for Try again in a review, which has just named the better move.
	retry  bool
	streak *streak

	current *exercise
	// fetching is true while the next exercise is being picked.
	fetching bool
	// tried counts those of the exercises shown that were not skipped, and unaided those solved with no wrong move or hint.
	shown, tried, unaided int
}

func chosenPractice(chosen screen.PractiseMistakes) practice {
	return practice{
		source: train.ListOf(chosen.Items), title: func() string { return chosen.Title }, total: len(chosen.Items),
		counts: func(e train.Exercise) bool { return chosen.Own && e.(mistakes.Item).BelongsInDeck() },
	}
}

func retryPractice(route screen.RetryMistake) practice {
	item := mistakes.Item{Exercise: route.Exercise, Origin: route.Game}
	return practice{source: &train.List{item}, retry: true, counts: func(train.Exercise) bool { return false }}
}

// begin starts a sitting.
func (s *Screen) begin(p practice) {
	s.fetching.Cancel()
	s.practice, s.summary = p, ""
	s.next()
}

// next leaves the exercise on the board until another is ready.
func (s *Screen) next() {
	if s.practice.fetching {
		return
	}
	s.interrupt()
	s.practice.fetching = true
	source, read := s.practice.source, s.Attempts.Reader()
	s.fetching.Start(s.Tasks, func(ctx context.Context) func() {
		log, err := read()
		var next train.Exercise
		if err == nil {
			next, err = source.Next(ctx, log)
		}
		return func() { s.fetched(next, log, err) }
	})
	s.draw()
}

func (s *Screen) fetched(next train.Exercise, log *train.Log, err error) {
	p := &s.practice
	p.fetching = false
	if !s.active && (err != nil || next == nil) {
		return // The player can press Next again.
	}
	if err != nil || next == nil {
		nothing := p.shown == 0 && err == nil
		s.back()
		if s.Complain(err); nothing {
			s.summary = text.Get("train.nothing-more")
			s.draw()
		}
		return
	}
	s.interrupt()
	p.current = newExercise(next, p.counts == nil || p.counts(next), log)
	p.shown++
	if s.active {
		s.draw()
	}
}

// back leaves the board for where the player came from.
func (s *Screen) back() {
	s.interrupt()
	s.fetching.Cancel()
	s.summary = s.finish()
	if !s.hasPages {
		retry := s.practice.retry
		s.practice.fetching = false
		if s.Router.Back(); !retry && s.summary != "" {
			s.Tell(s.summary)
		}
		return
	}
	s.practice = practice{}
	s.draw()
	s.reload()
}

// finish says how the sitting went, if anything was tried.
func (s *Screen) finish() string {
	switch p := &s.practice; {
	case p.streak != nil:
		return s.finishStreak()
	case p.tried == 0:
		return ""
	default:
		return text.Format("train.summary", text.Args{"Unaided": text.Number(p.unaided), "Tried": text.Number(p.tried)})
	}
}

// record stores the first outcome under each key at once, so that leaving cannot undo it.
func (s *Screen) record(e *exercise, attempt store.Attempt, succeeded bool) {
	if len(e.recorded) == 0 {
		s.practice.tried++
	}
	if e.aided = e.aided || !succeeded; e.stage == solved && !e.aided {
		s.practice.unaided++
	}
	key := train.Key(attempt.Exercise)
	first := !e.recorded[key]
	if _, isLesson := e.Exercise.(*lessons.Task); isLesson { // It is done once it is solved, however many tries that took.
		first = succeeded
	}
	if first && e.counts && key != "" {
		attempt.Solved = succeeded
		e.after = e.after.With(s.Attempts.Add(attempt)...)
	}
	e.recorded[key] = true
}
