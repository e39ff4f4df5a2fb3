//go:build !darwin || ci

package macos

// Prepare must come before the first window is made.
func Prepare() {}

// OnOpen passes on the files that Finder has asked to open, and those that it asks for later.
func OnOpen(func(paths ...string)) {}
