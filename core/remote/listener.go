package remote

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/time/rate"

	"rookery/core/remote/internal/nearby"
)

// DefaultPort is tried first, so that a firewall or a router can be told of it.
const DefaultPort = 7465

// The limits on visitors who have proved nothing yet. A whole class may arrive at once.
const (
	mostHandshakes, mostHandshakesPerAddress = 64, 8
	visitsPerSecond, visitsInBurst           = 20, 200
)

// listener is the host's port.
type listener struct {
	socket net.Listener
	// host is the address as it was asked for, which may be a name, or empty.
	host string

	mu sync.Mutex
	// visitors are those whose handshake is not over, the oldest first.
	visitors []net.Conn
}

// addressFor prefers the address that was asked for, but keeps a room's earlier port if any will do.
func addressFor(asked, earlier string) string {
	host, port, err := splitAddress(asked)
	if _, earlierPort, none := splitAddress(earlier); err == nil && port == 0 && none == nil {
		return net.JoinHostPort(host, strconv.Itoa(int(earlierPort)))
	}
	return cmp.Or(asked, earlier, ":"+strconv.Itoa(DefaultPort))
}

// listen opens a port. Unless the port is exact, another will do: guests find it by the room's announcement.
func listen(address string, exact bool) (*listener, error) {
	host, _, err := splitAddress(address)
	if err != nil {
		return nil, err
	}
	socket, err := net.Listen("tcp", address)
	if err != nil && !exact {
		socket, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return nil, &ListenError{Address: address, Cause: err}
	}
	return &listener{socket: socket, host: host}, nil
}

func (l *listener) bound() netip.AddrPort {
	address := l.socket.Addr().(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}

func (l *listener) at(host string) string {
	return net.JoinHostPort(host, strconv.Itoa(int(l.bound().Port())))
}

// addresses returns where a guest may reach the port. With no network at all, that is only this computer.
func (l *listener) addresses() (all []string) {
	if !l.bound().Addr().IsUnspecified() {
		return []string{l.at(l.host)}
	}
	for _, address := range nearby.Addresses() {
		all = append(all, l.at(address.IP.String()))
	}
	if len(all) == 0 {
		return []string{l.at("127.0.0.1")}
	}
	return all[:min(len(all), mostAddresses)]
}

// accept hands over each visitor until the listener is closed. Call forget once a visitor's handshake is over.
func (l *listener) accept(ctx context.Context, visit func(net.Conn)) {
	for limiter := rate.NewLimiter(visitsPerSecond, visitsInBurst); limiter.Wait(ctx) == nil; {
		if socket, err := l.socket.Accept(); err == nil {
			l.remember(socket)
			visit(socket)
		}
	}
}

// remember makes room by dropping the oldest visitor, so that silent connections cannot keep a friend out.
func (l *listener) remember(socket net.Conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	from := func(c net.Conn) netip.Addr { return c.RemoteAddr().(*net.TCPAddr).AddrPort().Addr() }
	rivals := slices.DeleteFunc(slices.Clone(l.visitors), func(c net.Conn) bool { return from(c) != from(socket) })
	if len(rivals) < mostHandshakesPerAddress {
		rivals = nil
	}
	if rivals == nil && len(l.visitors) >= mostHandshakes {
		rivals = l.visitors
	}
	if rivals != nil {
		oldest := rivals[0]
		_ = oldest.Close() // Its handshake fails, which is the aim.
		l.visitors = slices.DeleteFunc(l.visitors, func(c net.Conn) bool { return c == oldest })
	}
	l.visitors = append(l.visitors, socket)
}

func (l *listener) forget(socket net.Conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.visitors = slices.DeleteFunc(l.visitors, func(c net.Conn) bool { return c == socket })
}

func (l *listener) close() { _ = l.socket.Close() } // Nothing waits to be sent on a listener.
