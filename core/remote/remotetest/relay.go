// Package remotetest has a stand-in for the network between two computers, on loopback.
package remotetest

import (
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"testing"
	"time"
)

// Relay passes bytes between guests and a host, keeps a copy of them, and can be cut.
type Relay struct {
	port net.Listener
	// host returns where the host listens now.
	host  func() string
	delay time.Duration

	mu      sync.Mutex
	cut     bool
	open    []net.Conn
	carried []byte
}

// NewRelay returns a relay that holds each write for a delay, until the test ends.
func NewRelay(t testing.TB, delay time.Duration, host func() string) *Relay {
	t.Helper()
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := &Relay{port: port, host: host, delay: delay}
	t.Cleanup(func() {
		_ = port.Close() // Nothing waits to be sent on a listener.
		r.Cut()
	})
	go func() {
		for near, err := port.Accept(); err == nil; near, err = port.Accept() {
			r.connect(near)
		}
	}()
	return r
}

// Address is what a guest joins in place of the host's.
func (r *Relay) Address() string { return r.port.Addr().String() }

// Cut ends the open connections, and refuses new ones until Mend.
func (r *Relay) Cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, end := range r.open {
		_ = end.Close() // It may be closed already.
	}
	r.cut, r.open = true, nil
}

// Mend lets new connections through again.
func (r *Relay) Mend() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.cut = false
}

// Carried returns all that has passed, in either direction.
func (r *Relay) Carried() []byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.carried)
}

// Write implements io.Writer. Each piece passes through it on its way.
func (r *Relay) Write(data []byte) (int, error) {
	time.Sleep(r.delay)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.carried = append(r.carried, data...)
	return len(data), nil
}

func (r *Relay) connect(near net.Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	far, err := net.Dial("tcp", r.host())
	if err == nil && r.cut {
		err = errors.Join(net.ErrClosed, far.Close())
	}
	if err != nil {
		_ = near.Close() // Nothing has been sent.
		return
	}
	r.open = append(r.open, near, far)
	for _, ends := range [][2]net.Conn{{near, far}, {far, near}} {
		go func() {
			_, _ = io.Copy(io.MultiWriter(r, ends[0]), ends[1]) // It ends with the connection.
			_ = ends[0].Close()
		}()
	}
}
