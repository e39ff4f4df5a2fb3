// Package server puts the built-in engine behind the Universal Chess Interface.
package server

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"rookery/core/search"
)

// maxLineLength leaves room for the moves of the longest game that the rules allow.
const maxLineLength = 1 << 18

var errLineTooLong = errors.New("line too long")

var commands = []string{
	"uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit", "bench",
}

// server belongs to the goroutine that reads commands; a search gets copies.
type server struct {
	name         string
	out          *output
	options      options
	positionArgs []string // the arguments of the last position command
	game         search.Game
	refused      bool // whether that command left no game
	queue        queue
	// engine is used only by the queue's running job, or while the queue is idle.
	engine   lazyEngine
	finished bool

	maxPerftDepth int
	maxBenchDepth search.Depth
}

// Serve answers commands under the given name, until quit or the end of the input, where
// a search with a limit is left to finish. It fails only if reading or writing does.
func Serve(in io.Reader, out io.Writer, name string) error { return newServer(out, name).serve(in) }

func newServer(out io.Writer, name string) *server {
	s := &server{
		name: name, out: &output{to: out}, engine: lazyEngine{build: newEngine},
		options:       defaultOptions(),
		maxPerftDepth: maxPerftDepth, maxBenchDepth: maxBenchDepth,
	}
	s.resetPosition()
	return s
}

func (s *server) serve(in io.Reader) error {
	lines := bufio.NewReaderSize(in, maxLineLength)
	for !s.finished && s.out.failure() == nil {
		line, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF):
			s.queue.finish()
			return s.out.failure()
		case err == nil:
			err = s.execute(strings.Fields(strings.TrimPrefix(line, "\uFEFF")))
		case !errors.Is(err, errLineTooLong):
			s.queue.abort()
			return fmt.Errorf("reading commands: %w", err)
		}
		if err != nil {
			s.out.sendError(err)
		}
	}
	s.queue.abort()
	return s.out.failure()
}

// readLine skips the whole of a line that is too long, so that its tail is not
// taken for a command.
func readLine(in *bufio.Reader) (string, error) {
	line, more, err := in.ReadLine()
	if !more {
		return string(line), err
	}
	for more {
		_, more, err = in.ReadLine()
		if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
	}
	return "", errLineTooLong
}

func (s *server) execute(words []string) error {
	if len(words) == 0 {
		return nil
	}
	// The protocol says to skip unknown words and execute the rest of the line.
	at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(commands, word) })
	if at < 0 {
		return fmt.Errorf("unknown command %.80q", words[0])
	}
	switch arguments := words[at+1:]; words[at] {
	case "uci":
		s.out.send(slices.Concat([]string{"id name " + s.name, "id author the Rookery authors"}, declarations(), []string{"uciok"})...)
	case "isready":
		s.getReady()
	case "ucinewgame":
		s.resetPosition()
		s.queue.runBrief(s.engine.clear)
	case "setoption":
		return s.setOption(arguments)
	case "position":
		return s.setPosition(arguments)
	case "go":
		return s.goCommand(arguments)
	case "bench":
		return s.bench(arguments)
	case "stop":
		s.queue.stop()
	case "ponderhit":
		s.queue.ponderHit()
	case "quit":
		s.finished = true
	}
	return nil
}

// getReady allocates the table now, so that it is not done on the clock.
func (s *server) getReady() {
	if s.queue.idle() {
		s.engine.engineFor(s.options.engineOptions)
	}
	s.out.send("readyok")
}
