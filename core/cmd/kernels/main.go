// Kernels writes the x86 assembly of core/internal/vector. Each kernel is described
// once, for AVX2 and for AVX-512. Run it with go generate ./core/internal/vector.
package main

import (
	"github.com/mmcloughlin/avo/build"
)

func main() {
	avx2, avx512 := instructionSet{"AVX2", 32}, instructionSet{"AVX512", 64}
	avx2.activate()
	avx2.clampedDot()
	for _, set := range []instructionSet{avx2, avx512} {
		set.updateRows()
		set.multiplyHalves()
		set.dense()

		set.widen()
		set.quantise()
		set.addScaled()
		set.addToRows()
		set.halvesGradient()
		set.widenSums()
		set.rectify()
		set.addWherePositive()
		set.dot()
		set.adam()
	}
	avx2.matMulTile("matMulTile", 4, 16)
	avx512.matMulTile("matMulTile", 8, 16)
	avx512.matMulTile("matMulWideTile", 4, 64)
	build.Generate()
}
