package main

import (
	"rookery/core/cmd/internal/learn"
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

// run adds the groups' errors to total, and if it is learning leaves their gradients for update.
func (t *trainer) run(groups [][]byte, learning bool, total *loss) error {
	threads := len(t.passes)
	err := learn.OnEachThread(threads, func(thread int) error {
		p := t.passes[thread]
		p.learning, p.loss = learning, loss{}
		return p.run(groups[thread*len(groups)/threads : (thread+1)*len(groups)/threads])
	})
	for _, p := range t.passes {
		total.add(p.loss)
	}
	return err
}

func (t *trainer) update(step vector.AdamStep) {
	_ = learn.OnEachThread(len(t.passes), func(thread int) error {
		if thread == 0 {
			t.updateHead(step)
		}
		t.updateInputs(thread, len(t.passes), step)
		return nil
	})
}
