//go:build !amd64 && !arm64

package vector

func supportedPaths() []Path { return []Path{Portable} }

func updateRows(dst, src []int16, table []int8, added, removed []Row) {
	updateRowsPortable(dst, src, table, added, removed)
}

func multiplyHalves(dst []uint8, first, second []int16) {
	multiplyHalvesPortable(dst, first, second)
}

func dense(out, biases *[DenseOutputs]int32, in []uint8, weights []int8) {
	densePortable(out, biases, in, weights)
}

func activate(dst *[2 * DenseOutputs]uint8, sums *[DenseOutputs]int32) { activatePortable(dst, sums) }

func clampedDot(sums, weights []int32, low, high int32) int32 {
	return clampedDotPortable(sums, weights, low, high)
}
