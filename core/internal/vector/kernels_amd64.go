package vector

// These are in kernels_amd64.s, which core/cmd/kernels writes.

//go:noescape
func updateRowsAVX2(dst, src []int16, table []int8, added, removed []Row)

//go:noescape
func updateRowsAVX512(dst, src []int16, table []int8, added, removed []Row)

//go:noescape
func multiplyHalvesAVX2(dst []uint8, first, second []int16)

//go:noescape
func multiplyHalvesAVX512(dst []uint8, first, second []int16)

//go:noescape
func denseAVX2(out, biases *[DenseOutputs]int32, in []uint8, weights []int8)

//go:noescape
func denseAVX512(out, biases *[DenseOutputs]int32, in []uint8, weights []int8)

//go:noescape
func activateAVX2(dst *[2 * DenseOutputs]uint8, sums *[DenseOutputs]int32)

//go:noescape
func clampedDotAVX2(sums, weights []int32, low, high int32) int32

//go:noescape
func widenAVX2(dst []float32, src []uint8, scale float32)

//go:noescape
func widenAVX512(dst []float32, src []uint8, scale float32)

//go:noescape
func quantiseAVX2(dst []int8, a, b []float32, scale float32)

//go:noescape
func quantiseAVX512(dst []int8, a, b []float32, scale float32)

//go:noescape
func addScaledAVX2(dst, src []float32, scale float32)

//go:noescape
func addScaledAVX512(dst, src []float32, scale float32)

//go:noescape
func addToRowsAVX2(table []float32, rows []Row, src []float32, scale float32)

//go:noescape
func addToRowsAVX512(table []float32, rows []Row, src []float32, scale float32)

//go:noescape
func halvesGradientAVX2(dst, gradient []float32, own, other []int16)

//go:noescape
func halvesGradientAVX512(dst, gradient []float32, own, other []int16)

//go:noescape
func matMulTileAVX2(c, a, b *float32, depth, cRow, aRow, aColumn, bRow int)

//go:noescape
func matMulTileAVX512(c, a, b *float32, depth, cRow, aRow, aColumn, bRow int)

//go:noescape
func matMulWideTileAVX512(c, a, b *float32, depth, cRow, aRow, aColumn, bRow int)

//go:noescape
func adamAVX2(weights, means, squares, gradient []float32, step AdamStep)

//go:noescape
func adamAVX512(weights, means, squares, gradient []float32, step AdamStep)

//go:noescape
func widenSumsAVX2(dst, base []float32, sums []int16, scale float32)

//go:noescape
func widenSumsAVX512(dst, base []float32, sums []int16, scale float32)

//go:noescape
func rectifyAVX2(dst, src []float32)

//go:noescape
func rectifyAVX512(dst, src []float32)

//go:noescape
func addWherePositiveAVX2(dst, src, mask []float32, scale float32)

//go:noescape
func addWherePositiveAVX512(dst, src, mask []float32, scale float32)

//go:noescape
func dotAVX2(a, b []float32) float32

//go:noescape
func dotAVX512(a, b []float32) float32
