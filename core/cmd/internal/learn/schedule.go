package learn

import "rookery/core/internal/vector"

// NoStep moves nothing. An update with it only brings the rounded weights up to date.
var NoStep = vector.AdamStep{Keep: 1}

// Schedule warms the rate up, and then lowers it in a straight line to nothing.
func Schedule(step, steps int, peak, decay float64) vector.AdamStep {
	const warmUp, meanRate, squareRate = 200, 0.1, 0.005
	done := float64(step + 1)
	rate := peak * min(done/warmUp, float64(steps-step)/float64(steps))
	return vector.AdamStep{
		Rate: float32(rate), Keep: float32(1 - rate*decay),
		// These make the first averages plain means, which corrects their bias towards zero.
		MeanRate: float32(max(meanRate, 1/done)), SquareRate: float32(max(squareRate, 1/done)),
	}
}
