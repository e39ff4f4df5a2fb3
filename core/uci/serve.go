// Package uci speaks the Universal Chess Interface: as a client to any engine,
// and as a server for the built-in one.
package uci

import (
	"io"

	"rookery/core/uci/internal/server"
)

// Serve answers commands as the built-in engine under the given name, until
// quit or the end of the input, where a search with a limit is left to finish.
// It fails only if reading or writing does.
func Serve(in io.Reader, out io.Writer, name string) error { return server.Serve(in, out, name) }
