package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// matMulTile makes some rows and columns of a product. Strides are in bytes.
func (s instructionSet) matMulTile(name string, height, width int) {
	s.function(name, "(c, a, b *float32, depth, cRow, aRow, aColumn, bRow int)", func() {
		c, a, b := operand.Mem{Base: integer("c")}, operand.Mem{Base: integer("a")}, operand.Mem{Base: integer("b")}
		aRow, aColumn, bRow := integer("aRow"), integer("aColumn"), integer("bRow")
		perRow := width / s.floats()
		sums := make([]reg.VecVirtual, height*perRow)
		for i := range sums {
			sums[i] = s.zero()
		}
		threeRows, fifth := build.GP64(), operand.Mem{Base: build.GP64()}
		build.LEAQ(operand.Mem{Base: aRow}.Idx(aRow, 2), threeRows)
		build.LEAQ(a.Idx(aRow, 4), fifth.Base)
		var rows []operand.Mem
		for _, first := range []operand.Mem{a, fifth} {
			rows = append(rows, first, first.Idx(aRow, 1), first.Idx(aRow, 2), first.Idx(threeRows, 1))
		}
		loop("next", integer("depth"), 1, func(reg.Register) {
			parts := s.registers(perRow)
			for i, part := range parts {
				build.VMOVUPS(b.Offset(i*s.bytes), part)
			}
			for row, element := range rows[:height] {
				if perRow == 1 {
					build.VFMADD231PS_BCST(element, parts[0], sums[row])
					continue
				}
				factor := s.register()
				build.VBROADCASTSS(element, factor)
				for i, part := range parts {
					build.VFMADD231PS(factor, part, sums[row*perRow+i])
				}
			}
			build.ADDQ(aColumn, a.Base)
			build.ADDQ(aColumn, fifth.Base)
			build.ADDQ(bRow, b.Base)
		})
		cRow := integer("cRow")
		for i, sum := range sums {
			build.VMOVUPS(sum, c.Offset(i%perRow*s.bytes))
			if i%perRow == perRow-1 {
				build.ADDQ(cRow, c.Base)
			}
		}
	})
}
