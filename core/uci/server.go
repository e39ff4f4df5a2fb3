// Package uci speaks the Universal Chess Interface.
package uci

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"rookery/core/board"
)

// longestLine leaves room for the moves of the longest game that the rules allow.
const longestLine = 1 << 18

var errLineTooLong = errors.New("line too long")

type server struct {
	name         string
	out          *bufio.Writer
	options      options
	described    []string // the arguments of the last position command that was accepted
	position     board.Position
	deepestPerft int
	finished     bool
}

// Serve answers commands as the engine with the given name, until quit or the
// end of the input. It fails only if reading or writing does.
func Serve(in io.Reader, out io.Writer, name string) error { return newServer(out, name).serve(in) }

func newServer(out io.Writer, name string) *server {
	s := &server{name: name, out: bufio.NewWriter(out), deepestPerft: deepestPerft}
	s.newGame()
	return s
}

func (s *server) serve(in io.Reader) error {
	lines := bufio.NewReaderSize(in, longestLine)
	for !s.finished {
		line, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err == nil:
			err = s.obey(strings.Fields(strings.TrimPrefix(line, "\uFEFF")))
		case !errors.Is(err, errLineTooLong):
			return fmt.Errorf("reading commands: %w", err)
		}
		if err != nil {
			s.inform(err.Error())
		}
		if err := s.out.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// readLine skips the whole of a line that is too long, so that its tail is not
// taken for a command.
func readLine(in *bufio.Reader) (string, error) {
	line, more, err := in.ReadLine()
	if !more {
		return string(line), err
	}
	for more {
		if _, more, err = in.ReadLine(); err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
	}
	return "", errLineTooLong
}

func (s *server) obey(words []string) error {
	if len(words) == 0 {
		return nil
	}
	switch command, arguments := words[0], words[1:]; command {
	case "uci":
		s.identify()
	case "isready":
		s.sendf("readyok")
	case "ucinewgame":
		s.newGame()
	case "setoption":
		return s.setOption(arguments)
	case "position":
		return s.setPosition(arguments)
	case "go":
		return s.goCommand(arguments)
	case "stop", "ponderhit", "debug", "register":
		// Any GUI may send these, and an engine at rest has nothing to do for them.
	case "quit":
		s.finished = true
	default:
		return fmt.Errorf("unknown command %.80q", command)
	}
	return nil
}

func (s *server) identify() {
	s.sendf("id name %s", s.name)
	s.sendf("id author the Rookery authors")
	s.listOptions()
	s.sendf("uciok")
}

func (s *server) inform(message string) { s.sendf("info string %.400s", message) }

// sendf leaves a failed write to Flush: the buffer remembers it.
func (s *server) sendf(format string, values ...any) {
	_, _ = fmt.Fprintf(s.out, format+"\n", values...)
}
