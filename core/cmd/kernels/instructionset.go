package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// instructionSet hides what differs between AVX2 and AVX-512.
type instructionSet struct {
	name  string
	bytes int // in a register
}

func (s instructionSet) is512() bool { return s.bytes == 64 }

// function emits a kernel.
func (s instructionSet) function(name, signature string, body func()) {
	build.TEXT(name+s.name, attr.NOSPLIT, "func"+signature)
	build.Pragma("noescape")
	body()
	build.VZEROUPPER()
	build.RET()
}

func (s instructionSet) register() reg.VecVirtual {
	if s.is512() {
		return build.ZMM()
	}
	return build.YMM()
}

func (s instructionSet) registers(count int) []reg.VecVirtual {
	all := make([]reg.VecVirtual, count)
	for i := range all {
		all[i] = s.register()
	}
	return all
}

func (s instructionSet) zero() reg.VecVirtual {
	r := s.register()
	build.VXORPS(r, r, r)
	return r
}

// constant fills each 32 bits of a register.
func (s instructionSet) constant(bits uint32) reg.VecVirtual {
	scalar, r := build.GP32(), s.register()
	build.MOVL(operand.U32(bits), scalar)
	build.VMOVD(scalar, r.AsX())
	build.VPBROADCASTD(r.AsX(), r)
	return r
}

// broadcast fills a register with a 32-bit parameter.
func (s instructionSet) broadcast(parameter gotypes.Component) reg.VecVirtual {
	value, err := parameter.Resolve()
	if err != nil {
		panic(err)
	}
	r := s.register()
	build.VBROADCASTSS(value.Addr, r)
	return r
}

func integer(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }
func length(name string) reg.Register  { return build.Load(build.Param(name).Len(), build.GP64()) }

func address(slice string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(slice).Base(), build.GP64())}
}

func advance(pointer operand.Mem, bytes int) { build.ADDQ(operand.U32(bytes), pointer.Base) }

// loop emits: for i := 0; i < count; i += step { body(i) }.
func loop(label string, count reg.Register, step int, body func(i reg.Register)) {
	i := build.GP64()
	build.XORQ(i, i)
	build.TESTQ(count, count)
	build.JZ(operand.LabelRef(label + "Done"))
	build.Label(label)
	body(i)
	build.ADDQ(operand.U32(step), i)
	build.CMPQ(i, count)
	build.JLT(operand.LabelRef(label))
	build.Label(label + "Done")
}
