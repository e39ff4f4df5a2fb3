package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// updateRows keeps as many columns in registers as fit, so that the sums are loaded and stored once.
func (s instructionSet) updateRows() {
	s.function("updateRows", "(dst, src []int16, table []int8, added, removed []uint16)", func() {
		dst, src, table, width, left := address("dst"), address("src"), address("table"), length("dst"), length("dst")
		tiles := []int{8}
		if s.is512() {
			tiles = []int{16, 8}
		}
		for _, count := range tiles {
			label, columns := fmt.Sprint("tile", count), count*s.bytes/2
			build.Label(label)
			build.CMPQ(left, operand.U32(columns))
			build.JLT(operand.LabelRef(label + "Done"))
			sums := s.registers(count)
			for i, sum := range sums {
				build.VMOVUPS(src.Offset(i*s.bytes), sum)
			}
			s.applyRows(label, "added", table, width, sums, build.VPADDW)
			s.applyRows(label, "removed", table, width, sums, build.VPSUBW)
			for i, sum := range sums {
				build.VMOVUPS(sum, dst.Offset(i*s.bytes))
			}
			advance(dst, 2*columns)
			advance(src, 2*columns)
			advance(table, columns)
			build.SUBQ(operand.U32(columns), left)
			build.JMP(operand.LabelRef(label))
			build.Label(label + "Done")
		}
	})
}

func (s instructionSet) applyRows(label, list string, table operand.Mem, width reg.Register, sums []reg.VecVirtual, apply func(...operand.Op)) {
	rows := address(list)
	loop(label+"_"+list, length(list), 1, func(i reg.Register) {
		row := build.GP64()
		build.MOVWQZX(rows.Idx(i, 2), row)
		build.IMULQ(width, row)
		build.ADDQ(table.Base, row)
		for column, sum := range sums {
			weights := s.register()
			build.VPMOVSXBW(operand.Mem{Base: row, Disp: column * s.bytes / 2}, weights)
			apply(weights, sum, sum)
		}
	})
}

func (s instructionSet) multiplyHalves() {
	s.function("multiplyHalves", "(dst []uint8, first, second []int16)", func() {
		dst, first, second := address("dst"), address("first"), address("second")
		zero, top, unpack := s.zero(), s.constant(127<<16|127), s.unpacker()
		loop("next", length("dst"), s.bytes, func(i reg.Register) {
			products := s.registers(2)
			for half, a := range products {
				b := s.register()
				build.VPMINSW(first.Idx(i, 2).Offset(half*s.bytes), top, a)
				build.VPMAXSW(zero, a, a)
				build.VPSLLW(operand.U8(8), a, a)
				build.Comment("If b is negative so is the product, and packing makes that zero.")
				build.VPMINSW(second.Idx(i, 2).Offset(half*s.bytes), top, b)
				build.VPMULHRSW(b, a, a)
			}
			build.VPACKUSWB(products[1], products[0], products[0])
			unpack(products[0])
			build.VMOVUPS(products[0], dst.Idx(i, 1))
		})
	})
}

// unpacker returns what restores the order after a pack, which interleaves its operands 8 bytes at a time.
func (s instructionSet) unpacker() func(reg.VecVirtual) {
	if !s.is512() {
		return func(r reg.VecVirtual) { build.VPERMQ(operand.U8(0b11_01_10_00), r, r) }
	}
	scalar, order := build.GP64(), s.register()
	build.MOVQ(operand.U64(0x07_05_03_01_06_04_02_00), scalar)
	build.VMOVQ(scalar, order.AsX())
	build.VPMOVZXBQ(order.AsX(), order)
	return func(r reg.VecVirtual) { build.VPERMQ(r, order, r) }
}

// dense takes 32 inputs a round, as eight groups of four, and has eight sums in flight to hide latency.
func (s instructionSet) dense() {
	s.function("dense", "(out, biases *[16]int32, in []uint8, weights []int8)", func() {
		in, weights := address("in"), address("weights")
		perGroup, ones := 64/s.bytes, s.constant(1<<16|1)
		sums := make([]reg.VecVirtual, 8)
		for i := range sums {
			sums[i] = s.zero()
		}
		loop("next", length("in"), 32, func(i reg.Register) {
			for group := range 8 {
				inputs := s.register()
				build.VPBROADCASTD(in.Idx(i, 1).Offset(4*group), inputs)
				for part := range perGroup {
					s.dotProducts(weights.Offset(64*group+part*s.bytes), inputs, ones, sums[(group*perGroup+part)%len(sums)])
				}
			}
			advance(weights, 8*64)
		})
		for half := len(sums) / 2; half >= perGroup; half /= 2 {
			for i := range half {
				build.VPADDD(sums[half+i], sums[i], sums[i])
			}
		}
		out, biases := operand.Mem{Base: integer("out")}, operand.Mem{Base: integer("biases")}
		for part, sum := range sums[:perGroup] {
			build.VPADDD(biases.Offset(part*s.bytes), sum, sum)
			build.VMOVUPS(sum, out.Offset(part*s.bytes))
		}
	})
}

// dotProducts adds four products of bytes to each 32 bits of sum.
func (s instructionSet) dotProducts(weights operand.Mem, inputs, ones, sum reg.VecVirtual) {
	if s.is512() {
		build.VPDPBUSD(weights, inputs, sum)
		return
	}
	products := s.register()
	build.VPMADDUBSW(weights, inputs, products)
	build.VPMADDWD(ones, products, products)
	build.VPADDD(products, sum, sum)
}

// activate is for AVX2 alone.
func (s instructionSet) activate() {
	s.function("activate", "(dst *[32]uint8, sums *[16]int32)", func() {
		dst, sums := operand.Mem{Base: integer("dst")}, operand.Mem{Base: integer("sums")}
		half, top, bottom, halves := s.constant(64), s.constant(127<<16|127), s.constant(0xFF80FF80), s.registers(2)
		for i, r := range halves {
			build.VPADDD(sums.Offset(i*s.bytes), half, r)
			build.VPSRAD(operand.U8(7), r, r)
		}
		values, squares, unpack := halves[0], halves[1], s.unpacker()
		build.VPACKSSDW(halves[1], halves[0], values)
		unpack(values)
		build.VPMINSW(top, values, values)
		build.VPMAXSW(bottom, values, values)
		build.Comment("Shifting each factor by 4 makes the division one by 128.")
		build.VPSLLW(operand.U8(4), values, squares)
		build.VPMULHRSW(squares, squares, squares)
		build.VPMINSW(top, squares, squares)
		build.VPACKUSWB(squares, values, values)
		unpack(values)
		build.VMOVUPS(values, dst)
	})
}

// clampedDot is for AVX2 alone.
func (s instructionSet) clampedDot() {
	s.function("clampedDot", "(sums, weights []int32, low, high int32) int32", func() {
		sums, weights, half, total := address("sums"), address("weights"), s.constant(32), s.zero()
		low, high := s.broadcast(build.Param("low")), s.broadcast(build.Param("high"))
		loop("next", length("sums"), s.bytes/4, func(i reg.Register) {
			r := s.register()
			build.VPMINSD(sums.Idx(i, 4), high, r)
			build.VPMAXSD(low, r, r)
			build.VPADDD(half, r, r)
			build.VPSRAD(operand.U8(6), r, r)
			build.VPMULLD(weights.Idx(i, 4), r, r)
			build.VPADDD(r, total, total)
		})
		other, result := build.XMM(), build.GP32()
		build.VEXTRACTI128(operand.U8(1), total, other)
		build.VPADDD(other, total.AsX(), total.AsX())
		for _, swap := range []operand.U8{0b01_00_11_10, 0b10_11_00_01} {
			build.VPSHUFD(swap, total.AsX(), other)
			build.VPADDD(other, total.AsX(), total.AsX())
		}
		build.VMOVD(total.AsX(), result)
		build.Store(result, build.ReturnIndex(0))
	})
}
