package analysis

import (
	"context"

	"rookery/core/review"
)

// session is the life of one engine, which keeps its memory from one position to the next.
type session struct {
	ctx context.Context
	end context.CancelFunc
	// waiting holds only the newest question.
	waiting chan *question
}

func newSession() *session {
	ctx, end := context.WithCancel(context.Background())
	return &session{ctx: ctx, end: end, waiting: make(chan *question, 1)}
}

func (s *session) ask(q *question) {
	select {
	case <-s.waiting:
	default:
	}
	s.waiting <- q
}

// serve answers questions until the session ends. Once the engine has failed, that is the answer to each.
func (s *session) serve(analyst review.Analyst) {
	mind, failure := analyst.Start(s.ctx)
	if failure == nil {
		defer func() { _ = mind.Close() }() // Nothing hangs on how the engine leaves.
	}
	for {
		select {
		case <-s.ctx.Done():
			return
		case q := <-s.waiting:
			if failure == nil {
				failure = q.putTo(mind)
			}
			if failure != nil {
				q.tell(news{final: true, err: failure})
			}
		}
	}
}
