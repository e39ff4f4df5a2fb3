package main

import (
	"golang.org/x/sync/errgroup"

	"rookery/core/internal/vector"
)

// trainer shares the work on a model among threads.
type trainer struct {
	*model
	passes []*pass
}

func newTrainer(threads int, seed uint64) *trainer {
	t := &trainer{model: newModel(threads, seed)}
	for thread := range threads {
		t.passes = append(t.passes, t.newPass(thread))
	}
	return t
}

func (t *trainer) onEachThread(work func(thread, threads int) error) error {
	var workers errgroup.Group
	for thread := range t.passes {
		workers.Go(func() error { return work(thread, len(t.passes)) })
	}
	return workers.Wait()
}

// run adds the groups' errors to total, and if it is learning leaves their gradients for update.
func (t *trainer) run(groups [][]byte, learning bool, total *loss) error {
	err := t.onEachThread(func(thread, threads int) error {
		p := t.passes[thread]
		p.learning, p.loss = learning, loss{}
		return p.run(groups[thread*len(groups)/threads : (thread+1)*len(groups)/threads])
	})
	for _, p := range t.passes {
		total.add(p.loss)
	}
	return err
}

// noStep moves nothing, so that update only brings the rounded network up to date.
var noStep = vector.AdamStep{Keep: 1}

func (t *trainer) update(step vector.AdamStep) {
	_ = t.onEachThread(func(thread, threads int) error {
		if thread == 0 {
			t.updateHead(step)
		}
		t.updateInputs(thread, threads, step)
		return nil
	})
}

// schedule warms the rate up, and then lowers it in a straight line to nothing.
func schedule(step, steps int, peak, decay float64) vector.AdamStep {
	const warmUp, meanRate, squareRate = 200, 0.1, 0.005
	done := float64(step + 1)
	rate := peak * min(done/warmUp, float64(steps-step)/float64(steps))
	return vector.AdamStep{
		Rate: float32(rate), Keep: float32(1 - rate*decay),
		// These make the first averages plain means, which corrects their bias towards zero.
		MeanRate: float32(max(meanRate, 1/done)), SquareRate: float32(max(squareRate, 1/done)),
	}
}
