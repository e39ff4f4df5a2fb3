package wire

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The limits of a connection.
const (
	longestGuestLine = 4 << 10
	longestHostLine  = 256 << 10 // more than the longest game that Standard rules allow

	// A peer that sends faster than this is read no faster.
	linesPerSecond, linesInBurst = 50, 200
	// A peer that falls this far behind in reading is dropped.
	queueLength = 64

	pingInterval = 500 * time.Millisecond
	// silence is how long without a line means that the peer has gone.
	silence = 4 * time.Second
	// linger is how long a goodbye may take to get through.
	linger = time.Second
)

// Conn is a connection whose peer has proved a secret.
type Conn struct {
	socket  net.Conn
	session *tls.Conn
	lines   *bufio.Scanner
	queue   chan Message
	closed  context.Context
	close   context.CancelFunc
}

func newConn(socket net.Conn, session *tls.Conn, longestLine int) *Conn {
	c := &Conn{socket: socket, session: session, lines: bufio.NewScanner(session), queue: make(chan Message, queueLength)}
	c.lines.Buffer(nil, longestLine)
	// A line that a cut has left without its end is no line.
	c.lines.Split(func(data []byte, _ bool) (int, []byte, error) { return bufio.ScanLines(data, false) })
	c.closed, c.close = context.WithCancel(context.Background())
	return c
}

// Send queues a message. It never waits.
func (c *Conn) Send(message Message) {
	select {
	case c.queue <- message:
	default:
		c.Close()
	}
}

// Leave sends what is queued and a reason, and then ends the connection.
func (c *Conn) Leave(why Reason) {
	c.Send(Message{Bye: why})
	timer := time.AfterFunc(linger, c.Close)
	context.AfterFunc(c.closed, func() { timer.Stop() })
}

// Close ends the connection at once.
func (c *Conn) Close() {
	c.close()
	_ = c.socket.Close() // It may be closed already.
}

// Serve sends what is queued, and hands over each message that arrives, pings included, until
// the connection ends. It returns why: the peer's Reason, a *ProtocolError, or the network's error.
func (c *Conn) Serve(handle func(Message)) error {
	var writer sync.WaitGroup
	writer.Go(c.write)
	defer writer.Wait()
	defer c.Close()
	err := c.read(handle)
	if _, broken := errors.AsType[*ProtocolError](err); broken {
		c.Leave(BadMessage)
		_, _ = io.Copy(io.Discard, c.socket) // Closing on unread data would reset the connection, and lose the goodbye.
	}
	return err
}

func (c *Conn) read(handle func(Message)) error {
	limiter := rate.NewLimiter(linesPerSecond, linesInBurst)
	for {
		if err := errors.Join(limiter.Wait(c.closed), c.socket.SetReadDeadline(time.Now().Add(silence))); err != nil {
			return err
		}
		line, err := c.readLine()
		if err != nil {
			return err
		}
		message, err := Decode(line)
		if err != nil {
			return err
		}
		if message.Bye != "" {
			return message.Bye
		}
		handle(message)
	}
}

func (c *Conn) readLine() ([]byte, error) {
	switch {
	case c.lines.Scan():
		return c.lines.Bytes(), nil
	case errors.Is(c.lines.Err(), bufio.ErrTooLong):
		return nil, Violation("a line is too long")
	default:
		return nil, cmp.Or(c.lines.Err(), io.EOF)
	}
}

// write leaves the closing after a goodbye to the peer, or to Leave's timer.
func (c *Conn) write() {
	ping := time.NewTicker(pingInterval)
	defer ping.Stop()
	for {
		var message Message
		select {
		case message = <-c.queue:
		case <-ping.C:
		case <-c.closed.Done():
			return
		}
		// After a failure, what has already arrived is still worth reading.
		if c.socket.SetWriteDeadline(time.Now().Add(silence)) != nil || writeLine(c.session, message) != nil {
			time.AfterFunc(linger, c.Close)
			return
		}
		if message.Bye != "" {
			return
		}
	}
}

func writeLine[T Message | step](to io.Writer, line T) error { return json.NewEncoder(to).Encode(line) }
