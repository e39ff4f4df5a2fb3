// Command puzzles makes the puzzles that come with the program, and the model that rates them. See docs/tools.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "puzzles:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	commands := map[string]func(context.Context, []string, io.Writer) error{"fit": fit, "mine": mine, "pack": pack, "check": check}
	if len(args) == 0 || commands[args[0]] == nil {
		return errors.New("name one of fit, mine, pack and check")
	}
	return commands[args[0]](ctx, args[1:], out)
}
