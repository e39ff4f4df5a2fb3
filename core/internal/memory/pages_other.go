//go:build !linux

package memory

// Elsewhere large pages need a privilege, or come by themselves.
func preferHugePages([]byte) {}
