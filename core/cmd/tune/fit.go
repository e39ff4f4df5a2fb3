package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"rookery/core/internal/eval"
)

const (
	batchSize   = 8192
	initialRate = 1.5
	// weightDecay pulls each weight towards its prior, which settles the terms that few positions have.
	weightDecay = 2e-9
)

// fit runs Adam with a cosine-decayed learning rate.
func fit(data *dataset, epochs int, log io.Writer) *model {
	weights, prior := modelOf(eval.Prior), modelOf(eval.Prior)
	random := rand.New(rand.NewPCG(2, 2))
	examples := data.training
	var moments [eval.TermCount]struct{ middle, end moment }
	step, steps := 0, epochs*((len(examples)+batchSize-1)/batchSize)

	fmt.Fprintf(log, "%d positions to fit, %d held out\n", len(examples), len(data.heldOut))
	for epoch := range epochs {
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for batch := range slices.Chunk(examples, batchSize) {
			var gradient model
			for i := range batch {
				weights.addGradient(&batch[i], &gradient)
			}
			rate := initialRate * (1 + math.Cos(math.Pi*float64(step)/float64(steps))) / 2
			step++
			rate *= math.Sqrt(1 - math.Pow(beta2, float64(step)))
			for t := range weights {
				w, g := &weights[t], gradient[t]
				w.middle -= rate * moments[t].middle.direction(g.middle/batchSize+weightDecay*(w.middle-prior[t].middle))
				w.end -= rate * moments[t].end.direction(g.end/batchSize+weightDecay*(w.end-prior[t].end))
			}
		}
		fmt.Fprintf(log, "pass %d: held-out error %.6f\n", epoch+1, weights.meanError(data.heldOut))
	}
	return weights
}

const beta1, beta2 = 0.9, 0.999

// moment holds the running mean of one weight's gradient, and of its square.
type moment struct{ mean, square float64 }

func (m *moment) direction(gradient float64) float64 {
	m.mean += (1 - beta1) * (gradient - m.mean)
	m.square += (1 - beta2) * (gradient*gradient - m.square)
	return m.mean / (math.Sqrt(m.square) + 1e-12)
}
