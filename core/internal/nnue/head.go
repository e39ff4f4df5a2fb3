package nnue

import (
	"rookery/core/internal/vector"
	"rookery/core/search"
)

// secondLimit is far beyond any real sum, and keeps the output within 32 bits.
const secondLimit = 12 * ActivationScale * SecondScale

// propagate takes the first layer's products, the mover's before the opponent's, through the other layers.
func (h *Head) propagate(products *[Width]uint8, phase int) search.Centipawns {
	var second [Second]int32
	var activations [2 * Second]uint8
	var third [Third]int32
	vector.Dense(&second, &h.SecondBiases, products[:], h.SecondWeights[:])
	vector.Activate(&activations, &second)
	for block := range h.ThirdWeights {
		vector.Dense((*[vector.DenseOutputs]int32)(third[block*vector.DenseOutputs:]), &h.ThirdBiases[block], activations[:], h.ThirdWeights[block][:])
	}
	output := &h.Outputs[phase]
	total := output.Bias + vector.ClampedDot(third[:], output.Third[:], 0, vector.MaxActivation*ThirdScale) +
		vector.ClampedDot(second[:], output.Second[:], -secondLimit, secondLimit)/(SecondScale/ThirdScale)
	return search.Centipawns(total / (ActivationScale * OutputScale))
}
