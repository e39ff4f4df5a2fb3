package vector

import "golang.org/x/sys/cpu"

// supportedPaths lists the fastest first. NEON counts with the dot product, which all of Apple's processors have.
func supportedPaths() []Path {
	if cpu.ARM64.HasASIMD && cpu.ARM64.HasASIMDDP {
		return []Path{NEON, Portable}
	}
	return []Path{Portable}
}

//go:noescape
func updateRowsNEON(dst, src []int16, table []int8, added, removed []Row)

//go:noescape
func multiplyHalvesNEON(dst []uint8, first, second []int16)

//go:noescape
func denseNEON(out, biases *[DenseOutputs]int32, in []uint8, weights []int8)

//go:noescape
func activateNEON(dst *[2 * DenseOutputs]uint8, sums *[DenseOutputs]int32)

//go:noescape
func clampedDotNEON(sums, weights []int32, low, high int32) int32

func updateRows(dst, src []int16, table []int8, added, removed []Row) {
	if path == NEON {
		updateRowsNEON(dst, src, table, added, removed)
	} else {
		updateRowsPortable(dst, src, table, added, removed)
	}
}

func multiplyHalves(dst []uint8, first, second []int16) {
	if path == NEON {
		multiplyHalvesNEON(dst, first, second)
	} else {
		multiplyHalvesPortable(dst, first, second)
	}
}

func dense(out, biases *[DenseOutputs]int32, in []uint8, weights []int8) {
	if path == NEON {
		denseNEON(out, biases, in, weights)
	} else {
		densePortable(out, biases, in, weights)
	}
}

func activate(dst *[2 * DenseOutputs]uint8, sums *[DenseOutputs]int32) {
	if path == NEON {
		activateNEON(dst, sums)
	} else {
		activatePortable(dst, sums)
	}
}

func clampedDot(sums, weights []int32, low, high int32) int32 {
	if path == NEON {
		return clampedDotNEON(sums, weights, low, high)
	}
	return clampedDotPortable(sums, weights, low, high)
}
