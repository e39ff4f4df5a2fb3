//go:build !linux

package tree

// Elsewhere large pages need a privilege, or come by themselves.
func preferHugePages([]bucket) {}
