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
	// maxReplyLength is far more than any option or variation needs.
	maxReplyLength = 1 << 16
	// maxQueuedCommands is more than can be waiting for an engine that still reads.
	maxQueuedCommands = 64
	// exitGrace is how long an engine gets to exit before it is killed.
	exitGrace = 500 * time.Millisecond
)

// conn carries lines to and from an engine, so that the client never blocks on a pipe.
type conn struct {
	process  *process.Process
	commands chan string
	// replies is closed at the end of the output, after overlong is set.
	replies  chan string
	overlong bool

	failOnce sync.Once
	// failed is closed after failure is set.
	failed  chan struct{}
	failure error
}

func newConn(p *process.Process) *conn {
	c := &conn{process: p, commands: make(chan string, maxQueuedCommands), replies: make(chan string, 64), failed: make(chan struct{})}
	go c.read()
	go c.write()
	return c
}

func (c *conn) read() {
	defer close(c.replies)
	lines := bufio.NewScanner(c.process.Output)
	lines.Buffer(nil, maxReplyLength)
	for lines.Scan() {
		select {
		case c.replies <- lines.Text():
		case <-c.failed:
			return
		}
	}
	c.overlong = errors.Is(lines.Err(), bufio.ErrTooLong)
}

// write ignores errors: they show up as the engine exiting or timing out.
func (c *conn) write() {
	for {
		select {
		case text := <-c.commands:
			_, _ = io.WriteString(c.process.Input, text)
		case <-c.failed:
			_, _ = io.WriteString(c.process.Input, "stop\nquit\n")
			_ = c.process.Input.Close()
			return
		}
	}
}

// send drops the commands if the queue is full. The engine has then stopped reading, and
// will time out.
func (c *conn) send(commands ...string) {
	select {
	case c.commands <- strings.Join(commands, "\n") + "\n":
	default:
	}
}

// fail stops the engine, and returns the reason given by the first call.
func (c *conn) fail(reason error, grace time.Duration) error {
	c.failOnce.Do(func() {
		c.failure = reason
		close(c.failed)
	})
	c.process.Stop(grace)
	return c.failure
}

// splitReply leaves only printable words, which are safe to show and to send back.
func splitReply(line string) []string {
	return strings.FieldsFunc(strings.ToValidUTF8(line, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\uFEFF'
	})
}
