package task

import "testing"

func TestCloseCancelsWaitsAndDeliversNothing(t *testing.T) {
	finished, delivered := false, false
	r := NewRunner(Background, func(then func()) { then() })
	ctx, cancel := r.Context()
	defer cancel()
	r.Go(func() func() {
		<-ctx.Done()
		finished = true
		return func() { delivered = true }
	})
	r.Close()
	if !finished || delivered {
		t.Errorf("finished %v, delivered %v", finished, delivered)
	}
}
