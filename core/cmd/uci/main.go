// Uci is the built-in engine alone, which builds in seconds because it leaves
// out the window. Arguments are run as one command, such as bench.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"rookery/core/uci/server"
)

func main() {
	var commands io.Reader = os.Stdin
	if len(os.Args) > 1 {
		commands = strings.NewReader(strings.Join(os.Args[1:], " "))
	}
	if err := server.Serve(commands, os.Stdout, "Rookery"); err != nil {
		fmt.Fprintln(os.Stderr, "uci:", err)
		os.Exit(1)
	}
}
