// Package record holds what happened in a game: its moves, every position, and
// the outcome. A Record never changes; each edit returns a new one.
package record

import (
	"slices"

	"rookery/core/board"
)

// Ply counts half-moves from a game's starting position, which is ply 0.
type Ply int

// Entry is one move as it was played.
type Entry struct {
	Move     board.Move
	SAN      string
	Mover    board.Color
	Number   int // the move's number in the notation
	Captured board.Piece
}

// Record is a game's starting position, its moves and its outcome. The zero
// Record is no game at all.
type Record struct {
	start   board.Position
	last    *step
	outcome Outcome
}

// New returns a game with no moves yet.
func New(start board.Position) Record { return Record{start: start} }

// Exists reports whether there is a game, as opposed to the zero Record.
func (r Record) Exists() bool { return r.start.Occupied() != 0 }

// Rules returns the rule set that the game is played under.
func (r Record) Rules() board.Rules { return r.start.Rules() }

// Len returns the number of half-moves played.
func (r Record) Len() Ply { return r.last.length() }

// Outcome returns how the game was decided, if it was.
func (r Record) Outcome() Outcome { return r.outcome }

// Position returns a copy of the position after a ply, which is clamped to the game's length.
func (r Record) Position(after Ply) *board.Position {
	position := r.start
	if s := r.last.at(after); s != nil {
		position = s.after
	}
	return &position
}

// Current returns a copy of the last position.
func (r Record) Current() *board.Position { return r.Position(r.Len()) }

// Entry returns the move that led to a ply, and false if there is none.
func (r Record) Entry(ply Ply) (Entry, bool) {
	if ply < 1 || ply > r.Len() {
		return Entry{}, false
	}
	return r.last.at(ply).entry, true
}

// Entries returns the moves in order.
func (r Record) Entries() []Entry {
	entries := make([]Entry, r.Len())
	for s := r.last; s != nil; s = s.previous {
		entries[s.ply-1] = s.entry
	}
	return entries
}

// Play returns the game with one more move, or the reason that the move is
// refused. It decides nothing, so a recorded game may play on past a repetition.
func (r Record) Play(request board.Request) (Record, error) {
	if r.outcome.Decided() {
		return r, &board.GameOverError{}
	}
	position := r.Current()
	move, err := position.Resolve(request)
	if err != nil {
		return r, err
	}
	entry := Entry{
		Move: move, SAN: position.SAN(move), Mover: position.Turn(),
		Number: position.FullMove(), Captured: position.Captured(move),
	}
	position.PlayUnchecked(move)
	r.last = r.last.extend(entry, position)
	return r, nil
}

// UpTo returns the game as it stood after a ply, undecided.
func (r Record) UpTo(ply Ply) Record {
	return Record{start: r.start, last: r.last.at(ply)}
}

// WithOutcome returns the game with its outcome set.
func (r Record) WithOutcome(outcome Outcome) Record {
	r.outcome = outcome
	return r
}

// Continues reports whether the game begins with all the moves of an earlier state
// of itself. If that state was decided, the two must also have the same length and outcome.
func (r Record) Continues(earlier Record) bool {
	if earlier.outcome.Decided() && (r.outcome != earlier.outcome || r.Len() != earlier.Len()) {
		return false
	}
	sameMove := func(a, b Entry) bool { return a.Move.Request() == b.Move.Request() }
	return slices.EqualFunc(r.UpTo(earlier.Len()).Entries(), earlier.Entries(), sameMove)
}

// SameMoves reports whether two games have the same start and the same moves, whatever their outcomes.
func (r Record) SameMoves(other Record) bool {
	if !r.Exists() || !other.Exists() || r.Len() != other.Len() || *r.Position(0) != *other.Position(0) {
		return false
	}
	for ply := range r.Len() {
		ours, _ := r.Entry(ply + 1)
		if theirs, _ := other.Entry(ply + 1); ours.Move != theirs.Move {
			return false
		}
	}
	return true
}
