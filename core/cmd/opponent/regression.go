package main

import (
	"math"

	"rookery/core/internal/humanplay"
)

type observation struct {
	terms humanplay.Terms
	value float64
}

// family gives the slope and the expected curvature of a value's log-likelihood, at a sum of weighted terms.
type family func(sum, value float64) (slope, curvature float64)

// gamma is for a positive value whose spread grows with its mean. The sum is the mean's logarithm.
func gamma(sum, value float64) (slope, curvature float64) { return value/math.Exp(sum) - 1, 1 }

func logistic(sum, value float64) (slope, curvature float64) {
	chance := 1 / (1 + math.Exp(-sum))
	return value - chance, chance * (1 - chance)
}

// regress fits a generalised linear model by Newton steps on one weight at a time.
func regress(observations []observation, of family) humanplay.Terms {
	const rounds, longestStep = 3000, 0.5
	weights, sums := make(humanplay.Terms, len(observations[0].terms)), make([]float64, len(observations))
	for range rounds {
		moved := 0.0
		for k := range weights {
			gradient, hessian := 0.0, 1e-9
			for i, o := range observations {
				slope, curvature := of(sums[i], o.value)
				gradient, hessian = gradient+slope*o.terms[k], hessian+curvature*o.terms[k]*o.terms[k]
			}
			step := max(-longestStep, min(gradient/hessian, longestStep))
			weights[k], moved = weights[k]+step, moved+math.Abs(step)
			for i, o := range observations {
				sums[i] += step * o.terms[k]
			}
		}
		if moved < 1e-5 {
			break
		}
	}
	return weights
}
