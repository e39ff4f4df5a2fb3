package app

import "context"

// JobStatus is how far a job has come.
type JobStatus struct {
	Words       string
	Done, Total int64
}

// JobResult is what became of a job, in words.
type JobResult struct {
	Words  string
	Failed bool
	// Undo, unless nil, takes the job back.
	Undo func()
}

type job struct {
	words string
	run   func(ctx context.Context, progress func(JobStatus)) JobResult
}

// Jobs runs the long work that adds to the player's training, one job at a time. It goes on whichever screen is in view.
type Jobs struct {
	session *Session
	waiting []job
	status  JobStatus
	// cancel is nil unless a job is running.
	cancel context.CancelFunc
}

// Status reports whether a job is running, and how far it is. JobChanged is for a change of that.
func (j *Jobs) Status() (JobStatus, bool) { return j.status, j.cancel != nil }

// Cancel ends the job that is running, which keeps what it has stored, and drops those that are waiting.
func (j *Jobs) Cancel() {
	if j.waiting = nil; j.cancel != nil {
		j.cancel()
	}
}

func (j *Jobs) add(next job) {
	j.waiting = append(j.waiting, next)
	j.startNext()
}

func (j *Jobs) startNext() {
	if j.cancel != nil || len(j.waiting) == 0 {
		return
	}
	s, next := j.session, j.waiting[0]
	ctx, cancel := context.WithCancel(s.Tasks.Context())
	j.waiting, j.status, j.cancel = j.waiting[1:], JobStatus{Words: next.words}, cancel
	s.JobChanged.Publish()
	updates := s.Tasks.Throttle(ctx)
	s.Games.Change(func(context.Context) func() {
		result := next.run(ctx, func(status JobStatus) {
			updates.Post(func() {
				j.status = status
				s.JobChanged.Publish()
			})
		})
		return func() {
			cancel()
			j.cancel = nil
			s.JobChanged.Publish()
			s.JobEnded.Publish(result)
			j.startNext()
		}
	})
}
