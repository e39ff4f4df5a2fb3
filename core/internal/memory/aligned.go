// Package memory lays large tables out for the processor's caches.
package memory

import "unsafe"

const cacheLine, hugePage = 64, 2 << 20

// Aligned returns zeros that start on a cache line, since a load that straddles two costs
// twice as much. A large table gets huge pages if the system allows, with which random
// look-ups cause far fewer TLB misses. T must hold no pointer.
func Aligned[T any](length int) []T {
	var element T
	size, alignment := length*int(unsafe.Sizeof(element)), cacheLine
	if size >= hugePage {
		alignment = hugePage
	}
	padded := make([]byte, size+alignment)
	block := padded[-uintptr(unsafe.Pointer(&padded[0]))%uintptr(alignment):]
	if alignment == hugePage {
		preferHugePages(block[:size])
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&block[0])), length)
}
