package store

import (
	"crypto/rand"
	"strconv"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/record"
)

// Number is a room's number, from 1. Zero means that none has been given.
type Number int64

// ParseNumber reads a positive whole number.
func ParseNumber(text string) (Number, error) {
	n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 63)
	if err != nil || n == 0 {
		return 0, &NumberError{Text: text}
	}
	return Number(n), nil
}

func (n Number) String() string { return strconv.FormatInt(int64(n), 10) }

// ID is a game's identity. Unlike a room number it is never used twice.
type ID string

// NewID returns an identity that no other game has, in any database.
func NewID() ID { return ID(rand.Text()) }

// Revision counts how often a game has been saved.
type Revision int64

// asRestored is the revision of a game that came from a backup and has not been saved
// since. A version still in memory is at least as new, and may overwrite it.
const asRestored Revision = -1

// Game is all that is kept of one room.
type Game struct {
	ID       ID
	Room     Number
	Revision Revision
	Names    record.Names
	Players  record.Players
	// Rated is set if the result will count towards the player's rating.
	Rated   bool
	Record  record.Record
	Control clock.Control
	// MoveTimes holds, for each move of a timed game, what its player had left after it.
	MoveTimes []time.Duration
	// Left is what both clocks showed when the game was last saved.
	Left            clock.Times
	Created, Played time.Time
	// Link is zero unless the room is shared with another computer.
	Link Link
}

// TimesAfter returns what both clocks showed just after a ply.
func (g *Game) TimesAfter(ply record.Ply) clock.Times {
	times := g.Control.Full()
	for p := max(1, ply-1); p <= ply && int(p) <= len(g.MoveTimes); p++ {
		entry, _ := g.Record.Entry(p)
		times[entry.Mover] = g.MoveTimes[p-1]
	}
	return times
}

// Summary is a game as a list shows it.
type Summary struct {
	ID      ID
	Room    Number
	Names   record.Names
	Players record.Players
	Rules   board.Rules
	Plies   record.Ply
	Outcome record.Outcome
	Played  time.Time
	fen     string
}

// Summary returns the game as a list shows it.
func (g *Game) Summary() Summary {
	return Summary{
		ID: g.ID, Room: g.Room, Names: g.Names, Players: g.Players, Rules: g.Record.Rules(),
		Plies: g.Record.Len(), Outcome: g.Record.Outcome(), Played: g.Played, fen: g.Record.Current().FEN(),
	}
}

// Last returns the game's last position. It is a set-up because a king may have
// been captured.
func (s *Summary) Last() (board.Setup, error) { return board.ParseSetup(s.Rules, s.fen) }
