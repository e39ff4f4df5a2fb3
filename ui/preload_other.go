//go:build !linux || ci

package ui

// preloadGraphics does nothing, since these systems keep their windows to the main thread.
func preloadGraphics() (wait func()) { return func() {} }
