//go:build !windows

package cli

import (
	"io"
	"os"
)

// joinTerminal returns where errors should go. Only Windows has more to do.
func joinTerminal() (stderr io.Writer) { return os.Stderr }
