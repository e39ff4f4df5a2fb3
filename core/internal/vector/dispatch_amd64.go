package vector

import "golang.org/x/sys/cpu"

// supportedPaths lists the fastest first. AVX-512 counts only with VNNI: the earlier
// processors that lack it lower their clock for wide registers.
func supportedPaths() []Path {
	switch x86 := &cpu.X86; {
	case !x86.HasAVX2 || !x86.HasFMA:
		return []Path{Portable}
	case x86.HasAVX512F && x86.HasAVX512BW && x86.HasAVX512DQ && x86.HasAVX512VL && x86.HasAVX512VNNI:
		return []Path{AVX512, AVX2, Portable}
	default:
		return []Path{AVX2, Portable}
	}
}

func updateRows(dst, src []int16, table []int8, added, removed []Row) {
	switch path {
	case AVX512:
		updateRowsAVX512(dst, src, table, added, removed)
	case AVX2:
		updateRowsAVX2(dst, src, table, added, removed)
	default:
		updateRowsPortable(dst, src, table, added, removed)
	}
}

func multiplyHalves(dst []uint8, first, second []int16) {
	switch path {
	case AVX512:
		multiplyHalvesAVX512(dst, first, second)
	case AVX2:
		multiplyHalvesAVX2(dst, first, second)
	default:
		multiplyHalvesPortable(dst, first, second)
	}
}

func dense(out, biases *[DenseOutputs]int32, in []uint8, weights []int8) {
	switch path {
	case AVX512:
		denseAVX512(out, biases, in, weights)
	case AVX2:
		denseAVX2(out, biases, in, weights)
	default:
		densePortable(out, biases, in, weights)
	}
}

// activate and clampedDot have too little to do for AVX-512 to pay.
func activate(dst *[2 * DenseOutputs]uint8, sums *[DenseOutputs]int32) {
	if path == Portable {
		activatePortable(dst, sums)
	} else {
		activateAVX2(dst, sums)
	}
}

func clampedDot(sums, weights []int32, low, high int32) int32 {
	if path == Portable {
		return clampedDotPortable(sums, weights, low, high)
	}
	return clampedDotAVX2(sums, weights, low, high)
}

func widen(dst []float32, src []uint8, scale float32) {
	switch path {
	case AVX512:
		widenAVX512(dst, src, scale)
	case AVX2:
		widenAVX2(dst, src, scale)
	default:
		widenPortable(dst, src, scale)
	}
}

func widenSums(dst, base []float32, sums []int16, scale float32) {
	switch path {
	case AVX512:
		widenSumsAVX512(dst, base, sums, scale)
	case AVX2:
		widenSumsAVX2(dst, base, sums, scale)
	default:
		widenSumsPortable(dst, base, sums, scale)
	}
}

func rectify(dst, src []float32) {
	switch path {
	case AVX512:
		rectifyAVX512(dst, src)
	case AVX2:
		rectifyAVX2(dst, src)
	default:
		rectifyPortable(dst, src)
	}
}

func addWherePositive(dst, src, mask []float32, scale float32) {
	switch path {
	case AVX512:
		addWherePositiveAVX512(dst, src, mask, scale)
	case AVX2:
		addWherePositiveAVX2(dst, src, mask, scale)
	default:
		addWherePositivePortable(dst, src, mask, scale)
	}
}

func dot(a, b []float32) float32 {
	switch path {
	case AVX512:
		return dotAVX512(a, b)
	case AVX2:
		return dotAVX2(a, b)
	default:
		return dotPortable(a, b)
	}
}

func quantise(dst []int8, a, b []float32, scale float32) {
	switch path {
	case AVX512:
		quantiseAVX512(dst, a, b, scale)
	case AVX2:
		quantiseAVX2(dst, a, b, scale)
	default:
		quantisePortable(dst, a, b, scale)
	}
}

func addScaled(dst, src []float32, scale float32) {
	switch path {
	case AVX512:
		addScaledAVX512(dst, src, scale)
	case AVX2:
		addScaledAVX2(dst, src, scale)
	default:
		addScaledPortable(dst, src, scale)
	}
}

func addToRows(table []float32, rows []Row, src []float32, scale float32) {
	switch path {
	case AVX512:
		addToRowsAVX512(table, rows, src, scale)
	case AVX2:
		addToRowsAVX2(table, rows, src, scale)
	default:
		addToRowsPortable(table, rows, src, scale)
	}
}

func halvesGradient(dst, gradient []float32, own, other []int16) {
	switch path {
	case AVX512:
		halvesGradientAVX512(dst, gradient, own, other)
	case AVX2:
		halvesGradientAVX2(dst, gradient, own, other)
	default:
		halvesGradientPortable(dst, gradient, own, other)
	}
}

func adam(weights, means, squares, gradient []float32, step AdamStep) {
	switch path {
	case AVX512:
		adamAVX512(weights, means, squares, gradient, step)
	case AVX2:
		adamAVX2(weights, means, squares, gradient, step)
	default:
		adamPortable(weights, means, squares, gradient, step)
	}
}

func matMul(c, a, b Matrix) {
	const floatSize = 4
	tile, height, width := matMulTileAVX512, 8, FloatMultiple
	switch path {
	case AVX512:
		if c.Columns%64 == 0 {
			tile, height, width = matMulWideTileAVX512, 4, 64
		}
	case AVX2:
		tile, height = matMulTileAVX2, 4
	default:
		matMulPortable(c, a, b)
		return
	}
	rowStride, columnStride := a.strides()
	for row := 0; row < c.Rows; row += height {
		for column := 0; column < c.Columns; column += width {
			tile(&c.Values[row*c.Columns+column], &a.Values[row*rowStride], &b.Values[column],
				a.Columns, c.Columns*floatSize, rowStride*floatSize, columnStride*floatSize, b.Columns*floatSize)
		}
	}
}
