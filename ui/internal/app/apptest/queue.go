package apptest

import "sync"

// Queue stands in for fyne.Do: any goroutine may post to it, and never waits.
type Queue struct {
	mutex   sync.Mutex
	waiting []func()
}

// Post adds a call to the queue.
func (q *Queue) Post(call func()) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.waiting = append(q.waiting, call)
}

// Empty reports whether no call is waiting.
func (q *Queue) Empty() bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return len(q.waiting) == 0
}

// Deliver makes the calls that are waiting, in order, and counts them.
func (q *Queue) Deliver() int {
	q.mutex.Lock()
	calls := q.waiting
	q.waiting = nil
	q.mutex.Unlock()
	for _, call := range calls {
		call()
	}
	return len(calls)
}
