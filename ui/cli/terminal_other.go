//go:build !windows

package cli

import (
	"io"
	"os"
)

// joinTerminal returns where complaints should go. Only Windows has more to do.
func joinTerminal() (complaints io.Writer) { return os.Stderr }
