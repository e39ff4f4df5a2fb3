package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

// engineLifetime turns an engine that hangs into an error.
const engineLifetime = 5 * time.Minute

type engineCommand struct {
	path string
	args []string
	// debug is its GODEBUG.
	debug string
}

// engine is a running program that speaks UCI.
type engine struct {
	path    string
	input   io.Writer
	replies *bufio.Scanner
}

func findStockfish() (string, error) {
	// Debian puts games outside root's PATH.
	for _, candidate := range []string{"stockfish", "/usr/games/stockfish"} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", errors.New("stockfish is neither on the PATH nor in /usr/games")
}

// withEngine starts an engine, hands it to use, and ends it.
func withEngine(command engineCommand, use func(*engine) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), engineLifetime)
	defer cancel()
	cmd := exec.CommandContext(ctx, command.path, command.args...)
	// Stockfish uses one thread unless told otherwise; this holds Go to the same.
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1", "GODEBUG="+command.debug)
	cmd.Stderr = os.Stderr
	input, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	e := &engine{path: command.path, input: input, replies: bufio.NewScanner(output)}
	_, err = e.ask("uci", "uciok")
	if err == nil {
		err = use(e)
	}
	return errors.Join(err, e.send("quit"), cmd.Wait())
}

func (e *engine) send(command string) error {
	_, err := fmt.Fprintln(e.input, command)
	return err
}

// ask sends a command and returns the rest of the first reply that starts with prefix.
func (e *engine) ask(command, prefix string) (string, error) {
	if err := e.send(command); err != nil {
		return "", err
	}
	for e.replies.Scan() {
		if rest, found := strings.CutPrefix(e.replies.Text(), prefix); found {
			return strings.TrimSpace(rest), nil
		}
	}
	return "", fmt.Errorf("%s did not answer %q: %w", e.path, command, cmp.Or(e.replies.Err(), io.ErrUnexpectedEOF))
}
