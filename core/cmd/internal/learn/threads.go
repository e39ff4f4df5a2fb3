package learn

import "golang.org/x/sync/errgroup"

// OnEachThread runs work so many times at once, and returns the first error.
func OnEachThread(threads int, work func(thread int) error) error {
	var workers errgroup.Group
	for thread := range threads {
		workers.Go(func() error { return work(thread) })
	}
	return workers.Wait()
}
