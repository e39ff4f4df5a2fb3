//go:build !amd64

package vector

func widen(dst []float32, src []uint8, scale float32) {
	widenPortable(dst, src, scale)
}

func quantise(dst []int8, a, b []float32, scale float32) {
	quantisePortable(dst, a, b, scale)
}

func addScaled(dst, src []float32, scale float32) {
	addScaledPortable(dst, src, scale)
}

func addToRows(table []float32, rows []Row, src []float32, scale float32) {
	addToRowsPortable(table, rows, src, scale)
}

func halvesGradient(dst, gradient []float32, own, other []int16) {
	halvesGradientPortable(dst, gradient, own, other)
}

func adam(weights, means, squares, gradient []float32, step AdamStep) {
	adamPortable(weights, means, squares, gradient, step)
}

func matMul(c, a, b Matrix) {
	matMulPortable(c, a, b)
}

func widenSums(dst, base []float32, sums []int16, scale float32) {
	widenSumsPortable(dst, base, sums, scale)
}

func rectify(dst, src []float32) {
	rectifyPortable(dst, src)
}

func addWherePositive(dst, src, mask []float32, scale float32) {
	addWherePositivePortable(dst, src, mask, scale)
}

func dot(a, b []float32) float32 {
	return dotPortable(a, b)
}
