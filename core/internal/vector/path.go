// Package vector holds the arithmetic that networks spend their time in, as vector code
// with a portable equivalent. The integer kernels give the same bits on every path. The
// float kernels may differ in their last bits.
package vector

//go:generate go run ../../cmd/kernels -out kernels_amd64.s

// Path is the instruction set that the kernels use.
type Path uint8

// The paths. GODEBUG=cpu.all=off selects Portable, and cpu.avx512f=off stops at AVX2.
const (
	Portable Path = iota
	AVX2
	AVX512
	NEON
)

func (p Path) String() string { return [...]string{"portable", "AVX2", "AVX-512", "NEON"}[p] }

var path = supportedPaths()[0]

// Chosen returns the path in use, which is the fastest that the processor has.
func Chosen() Path { return path }
