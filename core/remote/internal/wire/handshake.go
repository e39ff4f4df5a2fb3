package wire

import (
	"context"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"

	"github.com/schollz/pake/v3"

	"rookery/core/store"
)

// TLS encrypts, and proves nothing about who is there. A PAKE inside it does that: both
// sides put the secret and TLS's exported key material into it, so a wrong secret, or
// someone in the middle with two TLS sessions, leads to different keys. Each try tests one guess.

// Entry says which secret a guest knows.
type Entry string

// The entries.
const (
	ByCode     Entry = "code"
	BySeatKey  Entry = "seat"
	ByWatchKey Entry = "watch"
)

// Pass is a secret and its kind.
type Pass struct {
	Entry  Entry
	Secret string
}

// Refusal returns the reason that a wrong secret of this kind gets.
func (p Pass) Refusal() Reason {
	if p.Entry == ByCode {
		return WrongCode
	}
	return WrongKey
}

// step is any of the handshake's four lines.
type step struct {
	Entry Entry  `json:"entry,omitempty"`
	PAKE  []byte `json:"pake,omitempty"`
	Proof []byte `json:"proof,omitempty"`
	Bye   Reason `json:"bye,omitempty"`
}

// party is a side's role in the PAKE.
type party int

const (
	guestParty party = iota
	hostParty
)

func newExchange(session *tls.Conn, share store.ShareID, pass Pass, role party) (*pake.Pake, error) {
	state := session.ConnectionState()
	binding, err := state.ExportKeyingMaterial("EXPORTER-rookery-room", nil, sha256.Size)
	if err != nil {
		return nil, err
	}
	guest, host := fmt.Appendf(nil, "guest %s %x", pass.Entry, binding), fmt.Appendf(nil, "host %d %s", Version, share)
	return pake.InitCurveWithIdentities([]byte(pass.Secret), int(role), "p256", guest, host)
}

// proofs takes the other side's half of the exchange, and returns what each party shows to prove that it has the key.
func proofs(exchange *pake.Pake, theirs []byte) (byParty [2][]byte, err error) {
	if err := exchange.Update(theirs); err != nil {
		return byParty, &ProtocolError{Cause: err}
	}
	key, err := exchange.SessionKey()
	for role, label := range [...]string{guestParty: "guest", hostParty: "host"} {
		mac := hmac.New(sha256.New, key)
		mac.Write([]byte(label))
		byParty[role] = mac.Sum(nil)
	}
	return byParty, err
}

func (c *Conn) readStep() (s step, err error) {
	line, err := c.readLine()
	if err == nil {
		err = decodeStrictly(line, &s)
	}
	if err == nil && s.Bye.valid() {
		err = s.Bye
	}
	return s, err
}

// Enter proves a secret to the host, and has the host prove it too. It closes the connection if it fails.
func (g *Greeted) Enter(ctx context.Context, pass Pass) (*Conn, error) {
	session := tls.Client(g.socket, &tls.Config{MinVersion: tls.VersionTLS13, InsecureSkipVerify: true}) // The PAKE does the verifying.
	c := newConn(g.socket, session, longestHostLine)
	return c.handshake(ctx, func() error {
		if err := session.Handshake(); err != nil {
			return err
		}
		exchange, err := newExchange(session, g.Share, pass, guestParty)
		if err != nil {
			return err
		}
		answer, err := c.ask(step{Entry: pass.Entry, PAKE: exchange.Bytes()})
		if err != nil {
			return err
		}
		proof, err := proofs(exchange, answer.PAKE)
		if err != nil {
			return err
		}
		answer, err = c.ask(step{Proof: proof[guestParty]})
		if err == nil && !hmac.Equal(answer.Proof, proof[hostParty]) {
			return pass.Refusal()
		}
		return err
	})
}

func (c *Conn) ask(question step) (step, error) {
	if err := writeLine(c.session, question); err != nil {
		return step{}, err
	}
	return c.readStep()
}

func (c *Conn) handshake(ctx context.Context, steps func() error) (*Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	keep := context.AfterFunc(ctx, c.Close)
	err := steps()
	if !keep() {
		return nil, ctx.Err()
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Gate is the host's say in a handshake. The empty Reason lets the guest go on.
type Gate interface {
	// Secret returns the secret that an entry needs.
	Secret(Entry) (string, Reason)
	// Judge is told whether the guest knew it, before the guest can learn that.
	Judge(pass Pass, right bool) Reason
}

// Server does the host's side of handshakes.
type Server struct {
	share store.ShareID
	tls   *tls.Config
}

// NewServer makes a certificate that lasts as long as the server, and says nothing of the computer.
func NewServer(share store.ShareID) (*Server, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	certificate, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, public, private)
	return &Server{share: share, tls: &tls.Config{
		MinVersion: tls.VersionTLS13, SessionTicketsDisabled: true,
		Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
	}}, err
}

// Accept returns a guest's connection and the secret that it proved. It closes the socket if it fails.
func (s *Server) Accept(ctx context.Context, socket net.Conn, gate Gate) (*Conn, Pass, error) {
	var pass Pass
	c := newConn(socket, tls.Server(socket, s.tls), longestGuestLine)
	c, err := c.handshake(ctx, func() error {
		if err := greetGuest(socket, s.share); err != nil {
			return err
		}
		hello, err := c.readStep()
		if err != nil {
			return err
		}
		secret, refusal := gate.Secret(hello.Entry)
		if refusal != "" {
			return c.refuse(refusal)
		}
		pass = Pass{Entry: hello.Entry, Secret: secret}
		return s.verify(c, pass, hello.PAKE, gate)
	})
	return c, pass, err
}

func (s *Server) verify(c *Conn, pass Pass, theirs []byte, gate Gate) error {
	exchange, err := newExchange(c.session, s.share, pass, hostParty)
	if err != nil {
		return err
	}
	proof, err := proofs(exchange, theirs)
	if err != nil {
		return err
	}
	answer, err := c.ask(step{PAKE: exchange.Bytes()})
	if err != nil {
		return err
	}
	right := hmac.Equal(answer.Proof, proof[guestParty])
	switch refusal := gate.Judge(pass, right); {
	case refusal != "":
		return c.refuse(refusal)
	case !right:
		return c.refuse(pass.Refusal())
	default:
		return writeLine(c.session, step{Proof: proof[hostParty]})
	}
}

func (c *Conn) refuse(why Reason) error {
	_ = writeLine(c.session, step{Bye: why}) // The guest is turned away whether or not it hears why.
	return why
}
