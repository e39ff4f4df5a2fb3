package wire

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/schollz/pake/v3"

	"rookery/core/store"
)

const testShare store.ShareID = "AAAAAAAAAAAAAAAAAAAAAAAAAA"

var testPass = Pass{Entry: ByCode, Secret: "123456"}

type openGate struct{}

func (openGate) Secret(Entry) (string, Reason) { return testPass.Secret, "" }
func (openGate) Judge(Pass, bool) Reason       { return "" }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type accepted struct {
	conn *Conn
	err  error
}

// serveOnce returns an address at which one visitor is handled.
func serveOnce(t testing.TB, handle func(*Server, net.Conn) (*Conn, error)) (string, <-chan accepted) {
	server, err := NewServer(testShare)
	must(t, err)
	port, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	results := make(chan accepted, 1)
	go func() {
		socket, err := port.Accept()
		var conn *Conn
		if err = errors.Join(err, port.Close()); err == nil {
			conn, err = handle(server, socket)
		}
		results <- accepted{conn, err}
	}()
	return port.Addr().String(), results
}

func honestHost(server *Server, socket net.Conn) (*Conn, error) {
	conn, _, err := server.Accept(context.Background(), socket, openGate{})
	return conn, err
}

func enter(t *testing.T, address string) (*Conn, error) {
	host, err := Reach(t.Context(), []string{address}, testShare)
	must(t, err)
	return host.Enter(t.Context(), testPass)
}

// secure returns TLS to a host, with nothing proved.
func secure(address string) (*tls.Conn, error) {
	host, err := Reach(context.Background(), []string{address}, testShare)
	if err != nil {
		return nil, err
	}
	return tls.Client(host.socket, &tls.Config{InsecureSkipVerify: true}), nil
}

func TestARelayWithItsOwnTLSFailsThoughBothEndsKnowTheCode(t *testing.T) {
	host, result := serveOnce(t, honestHost)
	relay, _ := serveOnce(t, func(server *Server, socket net.Conn) (*Conn, error) {
		far, err := secure(host)
		if err := errors.Join(err, greetGuest(socket, testShare)); err != nil {
			return nil, err
		}
		near := tls.Server(socket, server.tls)
		go func() { _, _ = io.Copy(far, near) }() // It ends with the connection.
		_, err = io.Copy(near, far)
		return nil, errors.Join(err, near.Close(), far.Close())
	})
	if _, err := enter(t, relay); !errors.Is(err, WrongCode) || !errors.Is((<-result).err, WrongCode) {
		t.Errorf("the guest got %v", err)
	}
}

func TestAHostThatDoesNotKnowTheCodeIsRefused(t *testing.T) {
	address, _ := serveOnce(t, func(server *Server, socket net.Conn) (*Conn, error) {
		c := newConn(socket, tls.Server(socket, server.tls), longestGuestLine)
		defer c.Close()
		if err := greetGuest(socket, testShare); err != nil {
			return nil, err
		}
		hello, err := c.readStep()
		exchange, failure := newExchange(c.session, testShare, Pass{ByCode, "654321"}, hostParty)
		if err := errors.Join(err, failure, exchange.Update(hello.PAKE)); err != nil {
			return nil, err
		}
		answer, err := c.ask(step{PAKE: exchange.Bytes()})
		return nil, errors.Join(err, writeLine(c.session, step{Proof: answer.Proof}))
	})
	if _, err := enter(t, address); !errors.Is(err, WrongCode) {
		t.Errorf("a host that returned the guest's own proof got %v", err)
	}
}

func TestAFloodIsReadNoFasterThanTheLimit(t *testing.T) {
	address, result := serveOnce(t, honestHost)
	guest, err := enter(t, address)
	must(t, err)
	defer guest.Close()
	host := <-result
	must(t, host.err)
	const beyondBurst = 10
	_, err = io.WriteString(guest.session, strings.Repeat("{}\n", linesInBurst+beyondBurst)+`{"bye":"left"}`+"\n")
	must(t, err)
	began, read := time.Now(), 0
	err = host.conn.Serve(func(Message) { read++ })
	if took := time.Since(began); !errors.Is(err, Left) || read != linesInBurst+beyondBurst || took < beyondBurst*time.Second/linesPerSecond {
		t.Errorf("%d lines were read in %v, and then %v", read, took, err)
	}
}

func TestAPeerThatFallsSilentInMidLineIsGoneAndNotAtFault(t *testing.T) {
	t.Parallel()
	address, result := serveOnce(t, honestHost)
	guest, err := enter(t, address)
	must(t, err)
	defer guest.Close()
	_, err = io.WriteString(guest.session, `{"request":`)
	must(t, err)
	if err := (<-result).conn.Serve(func(Message) { t.Error("half a line was read") }); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("the connection ended with %v", err)
	}
}

// FuzzHandshake holds that nobody gets in by sending lines without the code.
func FuzzHandshake(f *testing.F) {
	exchange, err := pake.InitCurve([]byte("000000"), int(guestParty), "p256")
	must(f, err)
	f.Add(exchange.Bytes(), []byte(`{"proof":"AAAA"}`))
	f.Add([]byte(`{"Role":0,"Xᵤ":0,"Xᵥ":-1}`), []byte(`{}`))
	f.Add([]byte(`null`), []byte(`{"bye":"left"}`))
	f.Fuzz(func(t *testing.T, half, last []byte) {
		address, result := serveOnce(t, honestHost)
		session, err := secure(address)
		must(t, err)
		// The host may hang up at any point.
		_ = writeLine(session, step{Entry: ByCode, PAKE: half})
		_, _ = session.Write(append(last, '\n'))
		if host := <-result; host.err == nil {
			t.Errorf("%q and %q got in", half, last)
		}
		_ = session.Close()
	})
}

func FuzzGreeting(f *testing.F) {
	for _, line := range []string{"rookery 1 " + string(testShare) + "\n", "rookery 2\n", "GET / HTTP/1.1\r\n"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, sent string) {
		from := strings.NewReader(sent)
		if _, err := readGreeting(from); err == nil && !strings.HasPrefix(sent, "rookery 1") || len(sent)-from.Len() > longestGreeting {
			t.Errorf("%q was read to %d, with %v", sent, len(sent)-from.Len(), err)
		}
	})
}
