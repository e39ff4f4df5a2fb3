//go:build !linux

package alphabeta

// Elsewhere large pages need a privilege, or come by themselves.
func preferHugePages([]bucket) {}
