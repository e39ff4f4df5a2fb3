package main

import (
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func (s instructionSet) floats() int { return s.bytes / 4 }

func (s instructionSet) widen() {
	s.function("widen", "(dst []float32, src []uint8, scale float32)", func() {
		dst, src, scale := address("dst"), address("src"), s.broadcast(build.Param("scale"))
		loop("next", length("dst"), s.floats(), func(i reg.Register) {
			r := s.register()
			build.VPMOVZXBD(src.Idx(i, 1), r)
			build.VCVTDQ2PS(r, r)
			build.VMULPS(scale, r, r)
			build.VMOVUPS(r, dst.Idx(i, 4))
		})
	})
}

func (s instructionSet) widenSums() {
	s.function("widenSums", "(dst, base []float32, sums []int16, scale float32)", func() {
		dst, base, sums, scale := address("dst"), address("base"), address("sums"), s.broadcast(build.Param("scale"))
		loop("next", length("dst"), s.floats(), func(i reg.Register) {
			r := s.register()
			build.VPMOVSXWD(sums.Idx(i, 2), r)
			build.VCVTDQ2PS(r, r)
			build.VFMADD213PS(base.Idx(i, 4), scale, r)
			build.VMOVUPS(r, dst.Idx(i, 4))
		})
	})
}

func (s instructionSet) rectify() {
	s.function("rectify", "(dst, src []float32)", func() {
		dst, src, zero := address("dst"), address("src"), s.zero()
		loop("next", length("dst"), s.floats(), func(i reg.Register) {
			r := s.register()
			build.VMAXPS(src.Idx(i, 4), zero, r)
			build.VMOVUPS(r, dst.Idx(i, 4))
		})
	})
}

func (s instructionSet) addWherePositive() {
	s.function("addWherePositive", "(dst, src, mask []float32, scale float32)", func() {
		dst, src, mask, scale, zero := address("dst"), address("src"), address("mask"), s.broadcast(build.Param("scale")), s.zero()
		loop("next", length("dst"), s.floats(), func(i reg.Register) {
			r := s.register()
			build.Comment("The bits of a positive float are a positive integer, whose negation has the sign set.")
			build.VPMAXSD(mask.Idx(i, 4), zero, r)
			build.VPSUBD(r, zero, r)
			build.VPSRAD(operand.U8(31), r, r)
			build.VANDPS(src.Idx(i, 4), r, r)
			build.VFMADD213PS(dst.Idx(i, 4), scale, r)
			build.VMOVUPS(r, dst.Idx(i, 4))
		})
	})
}

func (s instructionSet) dot() {
	s.function("dot", "(a, b []float32) float32", func() {
		a, b, sum := address("a"), address("b"), s.zero()
		loop("next", length("a"), s.floats(), func(i reg.Register) {
			r := s.register()
			build.VMOVUPS(a.Idx(i, 4), r)
			build.VFMADD231PS(b.Idx(i, 4), r, sum)
		})
		half, quarter := build.YMM(), build.XMM()
		if s.is512() {
			build.VEXTRACTF32X8(operand.U8(1), sum, half)
			build.VADDPS(sum.AsY(), half, half)
		} else {
			build.VMOVAPS(sum, half)
		}
		build.VEXTRACTF128(operand.U8(1), half, quarter)
		build.VADDPS(half.AsX(), quarter, quarter)
		build.VHADDPS(quarter, quarter, quarter)
		build.VHADDPS(quarter, quarter, quarter)
		build.Store(quarter, build.ReturnIndex(0))
	})
}

func (s instructionSet) quantise() {
	s.function("quantise", "(dst []int8, a, b []float32, scale float32)", func() {
		dst, a, b, scale := address("dst"), address("a"), address("b"), s.broadcast(build.Param("scale"))
		loop("next", length("dst"), s.floats(), func(i reg.Register) {
			r := s.register()
			build.VMOVUPS(a.Idx(i, 4), r)
			build.VADDPS(b.Idx(i, 4), r, r)
			build.VMULPS(scale, r, r)
			build.VCVTPS2DQ(r, r)
			if s.is512() {
				build.VPMOVSDB(r, dst.Idx(i, 1))
				return
			}
			packed := build.XMM()
			build.VEXTRACTI128(operand.U8(1), r, packed)
			build.VPACKSSDW(packed, r.AsX(), packed)
			build.VPACKSSWB(packed, packed, packed)
			build.VMOVQ(packed, dst.Idx(i, 1))
		})
	})
}

func (s instructionSet) addScaled() {
	s.function("addScaled", "(dst, src []float32, scale float32)", func() {
		dst, src, scale := address("dst"), address("src"), s.broadcast(build.Param("scale"))
		loop("next", length("dst"), 16, func(i reg.Register) {
			for offset := 0; offset < 64; offset += s.bytes {
				r := s.register()
				build.VMOVUPS(dst.Idx(i, 4).Offset(offset), r)
				build.VFMADD231PS(src.Idx(i, 4).Offset(offset), scale, r)
				build.VMOVUPS(r, dst.Idx(i, 4).Offset(offset))
			}
		})
	})
}

func (s instructionSet) addToRows() {
	s.function("addToRows", "(table []float32, rows []uint16, src []float32, scale float32)", func() {
		table, rows, src, scale := address("table"), address("rows"), address("src"), s.broadcast(build.Param("scale"))
		width, count, values := length("src"), length("rows"), s.registers(s.bytes/4)
		loop("tile", width, len(values)*s.floats(), func(column reg.Register) {
			for i, value := range values {
				build.VMULPS(src.Idx(column, 4).Offset(i*s.bytes), scale, value)
			}
			loop("row", count, 1, func(n reg.Register) {
				row := operand.Mem{Base: build.GP64()}
				build.MOVWQZX(rows.Idx(n, 2), row.Base)
				build.IMULQ(width, row.Base)
				build.ADDQ(column, row.Base)
				build.LEAQ(table.Idx(row.Base, 4), row.Base)
				for i, value := range values {
					sum := s.register()
					build.VADDPS(row.Offset(i*s.bytes), value, sum)
					build.VMOVUPS(sum, row.Offset(i*s.bytes))
				}
			})
		})
	})
}

func (s instructionSet) halvesGradient() {
	s.function("halvesGradient", "(dst, gradient []float32, own, other []int16)", func() {
		dst, gradient, own, other := address("dst"), address("gradient"), address("own"), address("other")
		zero, one, top := s.zero(), s.constant(1), s.constant(127)
		loop("next", length("dst"), s.floats(), func(i reg.Register) {
			slope, rest, factor := s.register(), s.register(), s.register()
			build.Comment("The slope is min(own, 127-own) held within 0 and 1.")
			build.VPMOVSXWD(own.Idx(i, 2), slope)
			build.VPSUBD(slope, top, rest)
			build.VPMINSD(rest, slope, slope)
			build.VPMINSD(one, slope, slope)
			build.VPMAXSD(zero, slope, slope)
			build.VPMOVSXWD(other.Idx(i, 2), factor)
			build.VPMINSD(top, factor, factor)
			build.VPMAXSD(zero, factor, factor)
			build.VPMULLW(slope, factor, factor)
			build.VCVTDQ2PS(factor, factor)
			build.VMULPS(gradient.Idx(i, 4), factor, factor)
			build.VMOVUPS(factor, dst.Idx(i, 4))
		})
	})
}

func (s instructionSet) adam() {
	s.function("adam", "(weights, means, squares, gradient []float32, step struct{ Rate, Keep, Limit, MeanRate, SquareRate float32 })", func() {
		weights, means, squares, gradient := address("weights"), address("means"), address("squares"), address("gradient")
		field := func(name string) reg.VecVirtual { return s.broadcast(build.Param("step").Field(name)) }
		rate, keep, limit := field("Rate"), field("Keep"), field("Limit")
		meanRate, squareRate, tiny, lowest := field("MeanRate"), field("SquareRate"), s.constant(math.Float32bits(1e-12)), s.zero()
		build.VSUBPS(limit, lowest, lowest)
		loop("next", length("weights"), s.floats(), func(i reg.Register) {
			g, mean, square, w := s.register(), s.register(), s.register(), s.register()
			average := func(r reg.VecVirtual, stored operand.Mem, rate reg.VecVirtual) {
				build.VSUBPS(stored, r, r)
				build.VFMADD213PS(stored, rate, r)
				build.VMOVUPS(r, stored)
			}
			build.VADDPS(gradient.Idx(i, 4), tiny, g)
			build.VMOVAPS(g, mean)
			average(mean, means.Idx(i, 4), meanRate)
			build.VMULPS(g, g, square)
			build.VADDPS(tiny, square, square)
			average(square, squares.Idx(i, 4), squareRate)
			build.VADDPS(tiny, square, square)
			build.VSQRTPS(square, square)
			build.VDIVPS(square, mean, mean)
			build.VMULPS(weights.Idx(i, 4), keep, w)
			build.VFNMADD231PS(mean, rate, w)
			build.VMINPS(limit, w, w)
			build.VMAXPS(lowest, w, w)
			build.VMOVUPS(w, weights.Idx(i, 4))
		})
	})
}
