package uci

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"sync"
	"time"
	"unicode"

	"rookery/core/uci/internal/process"
)

const (
	// longestReply is far more than any option or variation needs.
	longestReply = 1 << 16
	// unreadCommands is more than can be waiting for an engine that still reads.
	unreadCommands = 64
	// exitGrace is how long an engine that is leaving gets before it is killed.
	exitGrace = 500 * time.Millisecond
)

// link carries lines to and from an engine, so that the client never blocks on a pipe.
type link struct {
	process  *process.Process
	commands chan string
	// replies is closed at the end of the output, after overlong is set.
	replies  chan string
	overlong bool

	breaking sync.Once
	// broken is closed after failure is set.
	broken  chan struct{}
	failure error
}

func newLink(p *process.Process) *link {
	l := &link{process: p, commands: make(chan string, unreadCommands), replies: make(chan string, 64), broken: make(chan struct{})}
	go l.read()
	go l.write()
	return l
}

func (l *link) read() {
	defer close(l.replies)
	lines := bufio.NewScanner(l.process.Output)
	lines.Buffer(nil, longestReply)
	for lines.Scan() {
		select {
		case l.replies <- lines.Text():
		case <-l.broken:
			return
		}
	}
	l.overlong = errors.Is(lines.Err(), bufio.ErrTooLong)
}

// write ignores a failure, which shows as the engine's death or silence.
func (l *link) write() {
	for {
		select {
		case text := <-l.commands:
			_, _ = io.WriteString(l.process.Input, text)
		case <-l.broken:
			_, _ = io.WriteString(l.process.Input, "stop\nquit\n")
			_ = l.process.Input.Close()
			return
		}
	}
}

// send drops what an engine that no longer reads has no room for; it is about to be found hanging.
func (l *link) send(commands ...string) {
	select {
	case l.commands <- strings.Join(commands, "\n") + "\n":
	default:
	}
}

// fail ends the engine, and returns the first reason that was given for that.
func (l *link) fail(reason error, grace time.Duration) error {
	l.breaking.Do(func() {
		l.failure = reason
		close(l.broken)
	})
	l.process.End(grace)
	return l.failure
}

// splitReply leaves only printable words, which are safe to show and to send back.
func splitReply(line string) []string {
	return strings.FieldsFunc(strings.ToValidUTF8(line, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\uFEFF'
	})
}
