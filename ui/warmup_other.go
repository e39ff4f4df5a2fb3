//go:build !linux || ci

package ui

// Loading the driver early has been measured, and tried, on Linux alone.
func loadGraphicsDriver() {}
