package main

import (
	"math"
	"math/rand/v2"

	"rookery/core/cmd/internal/learn"
	"rookery/core/internal/difficulty"
)

// Ratings are learned in units of ratingScale from ratingCentre.
const ratingCentre, ratingScale = 1500, 600

// regress fits the model by least squares. It learns from standardised features, and then folds that into the weights.
func regress(examples []example, epochs int) *difficulty.Model {
	const batch, rate, decay, limit = 128, 0.004, 0.05, 100
	const inputs, hidden = difficulty.Inputs, difficulty.Hidden
	random := rand.New(rand.NewPCG(1, 1))
	weights, biases := learn.NewParameter(hidden*inputs, 1, limit, 0.1, random), learn.NewParameter(hidden, 1, limit, 0.1, random)
	outs := learn.NewParameter(hidden, 1, limit, 0.1, random)
	mean, deviation := moments(examples)
	steps := epochs * len(examples) / batch
	for step := range steps {
		for range batch {
			e := examples[random.IntN(len(examples))]
			for i := range e.features {
				e.features[i] = (e.features[i] - mean[i]) / deviation[i]
			}
			var units [hidden]float32
			miss := -float32(e.rating-ratingCentre) / ratingScale
			for u := range units {
				units[u] = biases.Values[u]
				for i, weight := range weights.Values[u*inputs:][:inputs] {
					units[u] += weight * e.features[i]
				}
				miss += outs.Values[u] * max(0, units[u])
			}
			for u, unit := range units {
				if unit <= 0 {
					continue
				}
				back, gradient := miss*outs.Values[u], weights.Gradients[0][u*inputs:][:inputs]
				outs.Gradients[0][u] += miss * unit
				biases.Gradients[0][u] += back
				for i := range gradient {
					gradient[i] += back * e.features[i]
				}
			}
		}
		for _, parameter := range []*learn.Parameter{weights, biases, outs} {
			parameter.Update(0, 1, learn.Schedule(step, steps, rate, decay))
		}
	}
	model := &difficulty.Model{Base: ratingCentre}
	for u := range hidden {
		model.Biases[u], model.Out[u] = biases.Values[u], outs.Values[u]*ratingScale
		for i := range inputs {
			model.Weights[u][i] = weights.Values[u*inputs+i] / deviation[i]
			model.Biases[u] -= model.Weights[u][i] * mean[i]
		}
	}
	return model
}

func moments(examples []example) (mean, deviation difficulty.Features) {
	const least = 0.01
	for i := range mean {
		var sum, squares float64
		for e := range examples {
			value := float64(examples[e].features[i])
			sum, squares = sum+value, squares+value*value
		}
		count := float64(len(examples))
		mean[i], deviation[i] = float32(sum/count), float32(math.Sqrt(max(least, squares/count-sum*sum/count/count)))
	}
	return mean, deviation
}
