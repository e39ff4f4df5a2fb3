package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"
	"unicode"

	"rookery/core/board"
	"rookery/core/record"
)

// Message is one line. It has at most one field, and with none it is a ping.
type Message struct {
	// The host sends State.
	State *State `json:"state,omitempty"`
	// The guest sends these. A Request is answered by a State, and a Report only if it changes something.
	Request *Request `json:"request,omitempty"`
	Report  *Report  `json:"report,omitempty"`

	Bye Reason `json:"bye,omitempty"`
}

// Point is a position in the history of a share.
type Point struct {
	Round     int        `json:"round"`
	Takebacks int        `json:"takebacks"`
	Ply       record.Ply `json:"ply"`
}

// Action is what a Request asks for.
type Action string

// The actions.
const (
	Move    Action = "move"
	Resign  Action = "resign"
	Propose Action = "propose"
	Decline Action = "decline"
	Rename  Action = "rename"
)

// Request is something that the guest has done, or asks for, at a point.
type Request struct {
	Action Action `json:"action"`
	At     Point  `json:"at"`
	Move   string `json:"move,omitempty"`
	// Left is the guest's time after the move, by its own clock.
	Left  Millis `json:"left,omitempty"`
	Offer Offer  `json:"offer,omitzero"`
	Name  string `json:"name,omitempty"`
}

// Report says that the guest has stored the host's game, or that its own copy differs.
type Report struct {
	Round   int  `json:"round"`
	Decided bool `json:"decided,omitempty"`
	Differs bool `json:"differs,omitempty"`
	// Helped owns up to an engine's help while the game was stopped.
	Helped bool `json:"helped,omitempty"`
}

// OfferKind is something that takes both players.
type OfferKind string

// The kinds of offer.
const (
	Draw     OfferKind = "draw"
	Takeback OfferKind = "takeback"
	Pause    OfferKind = "pause"
	Resume   OfferKind = "resume"
	Rematch  OfferKind = "rematch"
)

// Offer is the last proposal. The zero Offer is none.
type Offer struct {
	Kind OfferKind   `json:"kind"`
	By   board.Color `json:"by"`
	// To is the ply that a takeback returns to.
	To       record.Ply `json:"to,omitempty"`
	Declined bool       `json:"declined,omitempty"`
}

// Stands reports whether the offer waits for an answer.
func (o Offer) Stands() bool { return o.Kind != "" && !o.Declined }

func (o Offer) valid() bool {
	switch o.Kind {
	case Draw, Takeback, Pause, Resume, Rematch:
		return o.By <= board.Black && o.To >= 0
	default:
		return o == Offer{}
	}
}

// Millis is a time on a clock, in milliseconds.
type Millis int64

// mostMillis is above what any clock can reach, and far from overflow.
const mostMillis = Millis(365 * 24 * time.Hour / time.Millisecond)

// MillisOf rounds down, as the store does.
func MillisOf(span time.Duration) Millis { return Millis(span.Milliseconds()) }

// Duration is the reverse of MillisOf.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

func (m Millis) valid() bool { return m >= 0 && m <= mostMillis }

// longestName is in characters, and lets any name fit in a DNS text record.
const longestName = 40

// CleanName returns a name as it is sent and shown: short, on one line, and with nothing that steers a terminal or reorders text.
func CleanName(name string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(name, ""), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	})
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(len(letters), longestName)]))
}

// Decode reads a line and checks its form. Whether a move is legal is for its reader to find out.
func Decode(line []byte) (Message, error) {
	var m Message
	if err := decodeStrictly(line, &m); err != nil {
		return Message{}, err
	}
	switch m {
	case Message{}:
	case Message{Bye: m.Bye}:
		if !m.Bye.valid() {
			return Message{}, Violation("an unknown reason")
		}
	case Message{Report: m.Report}:
	case Message{Request: m.Request}:
		if !m.Request.valid() {
			return Message{}, Violation("a malformed request")
		}
	case Message{State: m.State}:
		if !m.State.valid() {
			return Message{}, Violation("a malformed state")
		}
	default:
		return Message{}, Violation("several messages in one")
	}
	return m, nil
}

func (r *Request) valid() bool {
	switch r.Action {
	case Move:
		_, err := board.ParseRequest(r.Move)
		return err == nil && r.Left.valid()
	case Propose, Decline:
		return r.Offer.Stands() && r.Offer.valid()
	case Rename:
		return r.Name == CleanName(r.Name)
	default:
		return r.Action == Resign
	}
}

func decodeStrictly[T Message | step](line []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return &ProtocolError{Cause: err}
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return Violation("text after a message")
	}
	return nil
}
