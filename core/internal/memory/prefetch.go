//go:build amd64 || arm64

package memory

import "unsafe"

// Prefetch starts to load the cache line at an address, and returns at once.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
