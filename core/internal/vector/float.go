package vector

import "math"

// FloatMultiple divides the length of every slice given to a float kernel.
const FloatMultiple = 16

// Widen sets dst to src times scale.
func Widen(dst []float32, src []uint8, scale float32) { widen(dst, src[:len(dst)], scale) }

// WidenSums sets dst to base plus the sums of UpdateRows times scale.
func WidenSums(dst, base []float32, sums []int16, scale float32) {
	widenSums(dst, base[:len(dst)], sums[:len(dst)], scale)
}

// Rectify sets dst to src, with zero for what is negative (ReLU).
func Rectify(dst, src []float32) { rectify(dst, src[:len(dst)]) }

// AddWherePositive adds src times scale to dst wherever mask is above zero. It takes a gradient back through Rectify.
func AddWherePositive(dst, src, mask []float32, scale float32) {
	addWherePositive(dst, src[:len(dst)], mask[:len(dst)], scale)
}

// Dot returns the sum of the products.
func Dot(a, b []float32) float32 { return dot(a, b[:len(a)]) }

// Quantise sets dst to the nearest value that it can hold to (a + b) times scale.
func Quantise(dst []int8, a, b []float32, scale float32) {
	quantise(dst, a[:len(dst)], b[:len(dst)], scale)
}

// AddScaled adds src times scale to dst.
func AddScaled(dst, src []float32, scale float32) { addScaled(dst, src[:len(dst)], scale) }

// AddToRows adds src times scale to some rows of a table. It is the reverse of UpdateRows, and has its conditions.
func AddToRows(table []float32, rows []Row, src []float32, scale float32) {
	addToRows(table, rows, src, scale)
}

// HalvesGradient takes the gradient of the products in MultiplyHalves, before their division, back to the sums.
func HalvesGradient(dst, gradient []float32, sums []int16) {
	half := len(sums) / 2
	halvesGradient(dst[:half], gradient[:half], sums[:half], sums[half:])
	halvesGradient(dst[half:2*half], gradient[:half], sums[half:], sums[:half])
}

// AdamStep is one step of the AdamW optimiser.
type AdamStep struct {
	Rate float32
	// Keep is what weight decay leaves of a weight, and Limit bounds its size.
	Keep, Limit float32
	// MeanRate and SquareRate are the shares of the new gradient in the two running averages.
	MeanRate, SquareRate float32
}

// Adam moves the weights against the gradient, and updates the running averages of the gradient and its square.
func Adam(weights, means, squares, gradient []float32, step AdamStep) {
	adam(weights, means[:len(weights)], squares[:len(weights)], gradient[:len(weights)], step)
}

func widenPortable(dst []float32, src []uint8, scale float32) {
	for i := range dst {
		dst[i] = float32(src[i]) * scale
	}
}

func widenSumsPortable(dst, base []float32, sums []int16, scale float32) {
	for i := range dst {
		dst[i] = base[i] + float32(sums[i])*scale
	}
}

func rectifyPortable(dst, src []float32) {
	for i := range dst {
		dst[i] = max(0, src[i])
	}
}

func addWherePositivePortable(dst, src, mask []float32, scale float32) {
	for i := range dst {
		if mask[i] > 0 {
			dst[i] += src[i] * scale
		}
	}
}

func dotPortable(a, b []float32) (sum float32) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func quantisePortable(dst []int8, a, b []float32, scale float32) {
	for i := range dst {
		dst[i] = int8(max(math.MinInt8, min(math.RoundToEven(float64((a[i]+b[i])*scale)), math.MaxInt8)))
	}
}

func addScaledPortable(dst, src []float32, scale float32) {
	for i := range dst {
		dst[i] += src[i] * scale
	}
}

func addToRowsPortable(table []float32, rows []Row, src []float32, scale float32) {
	for _, row := range rows {
		addScaledPortable(table[int(row)*len(src):][:len(src)], src, scale)
	}
}

func halvesGradientPortable(dst, gradient []float32, own, other []int16) {
	for i := range dst {
		dst[i] = 0
		if own[i] > 0 && own[i] < MaxActivation {
			dst[i] = gradient[i] * float32(clampActivation(other[i]))
		}
	}
}

func adamPortable(weights, means, squares, gradient []float32, step AdamStep) {
	// Without tiny, the averages of an unused weight would decay into slow subnormal numbers, and then to 0/0.
	const tiny = 1e-12
	for i := range weights {
		g := gradient[i] + tiny
		means[i] += (g - means[i]) * step.MeanRate
		squares[i] += (g*g + tiny - squares[i]) * step.SquareRate
		moved := weights[i]*step.Keep - step.Rate*means[i]/float32(math.Sqrt(float64(squares[i]+tiny)))
		weights[i] = max(-step.Limit, min(moved, step.Limit))
	}
}
