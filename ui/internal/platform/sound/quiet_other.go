//go:build !linux

package sound

// silenceDrivers has work to do only on Linux.
func silenceDrivers() {}
