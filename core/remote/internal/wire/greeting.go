// Package wire is the protocol of a shared room, up to what its messages mean: the
// greeting, TLS, the proof of the code, and the messages' form and limits. It is
// described in docs/protocol.md.
package wire

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"regexp"
	"strconv"
	"time"

	"rookery/core/store"
)

// Version rises with any change that an earlier Rookery would not understand.
const Version = 1

const (
	// handshakeTimeout covers several lost packets on a slow line.
	handshakeTimeout = 10 * time.Second
	dialTimeout      = 4 * time.Second
	// dialStagger is the head start of each address over the next.
	dialStagger     = 200 * time.Millisecond
	longestGreeting = 64
)

// A later version may put anything after its number.
var (
	greetingForm = regexp.MustCompile(`^rookery ([1-9]\d{0,5})(?: (.*))?$`)
	tokenForm    = regexp.MustCompile(`^[A-Z2-7]{26}$`)
)

// IsToken reports whether a text has the form of a share's ID or a key.
func IsToken(text string) bool { return tokenForm.MatchString(text) }

// parseGreeting returns what follows the version.
func parseGreeting(line string) (string, error) {
	parts := greetingForm.FindStringSubmatch(line)
	if parts == nil {
		return "", Violation("its greeting is not Rookery's")
	}
	if version, _ := strconv.Atoi(parts[1]); version != Version { // The form allows only a number.
		return "", &VersionError{Theirs: version}
	}
	return parts[2], nil
}

// readGreeting reads a byte at a time, since TLS begins right after the line.
func readGreeting(from io.Reader) (string, error) {
	var line []byte
	for next := []byte{0}; len(line) < longestGreeting; line = append(line, next[0]) {
		if _, err := io.ReadFull(from, next); err != nil {
			return "", err
		}
		if next[0] == '\n' {
			break
		}
	}
	return parseGreeting(string(line))
}

// greetGuest answers even a guest of another version, so that it can say so.
func greetGuest(socket net.Conn, share store.ShareID) error {
	_, err := readGreeting(socket)
	if _, other := errors.AsType[*VersionError](err); err != nil && !other {
		return err
	}
	_, failure := fmt.Fprintf(socket, "rookery %d %s\n", Version, share)
	return errors.Join(err, failure)
}

// Greeted is a connection to a host that has named its room, and has proved nothing yet.
type Greeted struct {
	Share   store.ShareID
	Address string
	socket  net.Conn
}

// Close gives the connection up.
func (g *Greeted) Close() { _ = g.socket.Close() } // Nothing is waiting to be sent.

// Reach tries some addresses together, and returns the first at which a host greets it:
// any host, or the one that has a share. Only that one is shown the code afterwards.
func Reach(ctx context.Context, addresses []string, share store.ShareID) (*Greeted, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type result struct {
		host *Greeted
		err  error
	}
	results := make(chan result)
	for i, address := range addresses {
		go func() {
			host, err := greetHost(ctx, address, share, time.Duration(i)*dialStagger)
			results <- result{host, err}
		}()
	}
	var first *Greeted
	var failure error
	for range addresses {
		r := <-results
		_, otherVersion := errors.AsType[*VersionError](r.err)
		switch {
		case r.err == nil && first == nil:
			first = r.host
			cancel()
		case r.err == nil:
			r.host.Close()
		case otherVersion:
			failure = r.err
		case failure == nil:
			failure = &UnreachableError{Address: addresses[0], Cause: r.err}
		}
	}
	if first == nil {
		return nil, failure
	}
	return first, nil
}

func greetHost(ctx context.Context, address string, wanted store.ShareID, delay time.Duration) (*Greeted, error) {
	select {
	case <-time.After(delay):
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	socket, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	host := &Greeted{Address: address, socket: socket}
	keep := context.AfterFunc(ctx, host.Close)
	var share string
	if _, err = fmt.Fprintf(socket, "rookery %d\n", Version); err == nil {
		share, err = readGreeting(socket)
	}
	host.Share = store.ShareID(share)
	switch {
	case !keep():
		return nil, ctx.Err()
	case err != nil:
	case !IsToken(share):
		err = Violation("its greeting names no room")
	case wanted != "" && host.Share != wanted:
		err = errors.New("another room is there")
	default:
		return host, nil
	}
	host.Close()
	return nil, err
}
