package app

import (
	"context"
	"slices"
	"time"

	"rookery/core/store"
	"rookery/core/train"
	"rookery/ui/internal/app/task"
)

// Attempts stores the player's tries at exercises. As with a move, a failure refuses none: it is copied to a recovery file, and tried again.
type Attempts struct {
	session *Session
	unsaved []store.Attempt
	// saving is the write in progress, if any.
	saving *attemptsWrite
	retry  task.Latest
	err    error
}

type attemptsWrite struct {
	count int
	// stored may be read once the worker has returned.
	stored bool
}

// Add stores attempts in the background, and returns them as they will be read back. One with no time is made now.
func (a *Attempts) Add(attempts ...store.Attempt) []store.Attempt {
	attempts = slices.Clone(attempts)
	for i := range attempts {
		if attempts[i].At.IsZero() {
			attempts[i].At = a.session.Config.Now().Wall
		}
		attempts[i].At = time.UnixMilli(attempts[i].At.UnixMilli())
	}
	a.unsaved = append(a.unsaved, attempts...)
	a.save()
	return attempts
}

// Err says why some attempts are not stored yet, or is nil. AttemptsChanged is for a change of that.
func (a *Attempts) Err() error { return a.err }

// Reader returns what reads the log in the background, with the attempts that are not stored yet.
func (a *Attempts) Reader() func() (*train.Log, error) {
	from, unsaved, now := a.session.Library, slices.Clone(a.unsaved), a.session.Config.Now().Wall
	return func() (*train.Log, error) {
		stored, err := from.Attempts()
		unsaved = slices.DeleteFunc(unsaved, func(attempt store.Attempt) bool { return slices.Contains(stored, attempt) })
		return train.NewLog(append(stored, unsaved...), now), err
	}
}

func (a *Attempts) save() {
	if a.saving != nil || len(a.unsaved) == 0 {
		return
	}
	s, batch, write := a.session, slices.Clone(a.unsaved), &attemptsWrite{count: len(a.unsaved)}
	a.saving = write
	a.retry.Cancel()
	s.Tasks.Go(func(context.Context) func() {
		err := s.Library.AddAttempt(batch...)
		write.stored = err == nil
		return func() {
			changed := (err == nil) != (a.err == nil)
			a.settle()
			a.err = err
			a.keepCopy()
			if err == nil {
				a.save()
			} else {
				a.retry.After(s.Tasks, s.Config.SaveRetry, a.save)
			}
			if changed {
				s.AttemptsChanged.Publish()
			}
		}
	})
}

func (a *Attempts) settle() {
	if a.saving != nil && a.saving.stored {
		a.unsaved = a.unsaved[a.saving.count:]
	}
	a.saving = nil
}

// keepCopy has a recovery file hold the attempts for as long as saving fails.
func (a *Attempts) keepCopy() {
	var failing []store.Attempt
	if a.err != nil {
		failing = a.unsaved
	}
	a.session.Recovery.KeepAttempts(failing)
}

// close makes a last try, once the workers have stopped.
func (a *Attempts) close() {
	a.settle()
	if a.err = nil; len(a.unsaved) > 0 {
		a.err = a.session.Library.AddAttempt(a.unsaved...)
	}
	a.keepCopy()
}
