package cli

import (
	"io"
	"strings"

	"rookery/core/uci/server"
)

func runUCI(in invocation) error { return serveUCI(in, in.system.stdin) }

func runBench(in invocation) error { return serveUCI(in, strings.NewReader("bench")) }

func serveUCI(in invocation, commands io.Reader) error {
	return server.Serve(commands, in.system.stdout, in.program.Name+" "+in.program.Version)
}
