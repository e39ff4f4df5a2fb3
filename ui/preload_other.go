//go:build !linux || !amd64 || ci || gles || wayland

package ui

// preloadGraphics does nothing here. Other systems keep their windows to the main thread, or use another kind of context.
func preloadGraphics() (wait func() error) { return func() error { return nil } }
