// Package macos fits the window to the way a Mac starts a program and hands it files.
// On other systems it does nothing.
package macos
