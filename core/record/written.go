package record

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
)

// nullMove is how a pass is written.
const nullMove = "--"

// ErrOtherSide refuses a written move that belongs to the side which is not to move.
var ErrOtherSide = errors.New("the move is the other side's")

// Written is a move as a scoresheet has it, which need not be legal or even readable.
type Written struct {
	Text string
	// Move is what it was when it was last legal, or NoMove.
	Move board.Move
	// Side says whose move it is, if HasSide. Castling and many captures read the same for both.
	Side    board.Color
	HasSide bool
	// Notes has no Pending moves: those follow in the run.
	Notes        Notes
	Alternatives []Run
}

// Run is written moves, one after another. A run that a Tree holds never changes.
type Run []Written

// WrittenOf writes down a legal move or a pass, given the position before it.
func WrittenOf(before *board.Position, move board.Move) Written {
	w := Written{Text: nullMove, Move: move, Side: before.Turn(), HasSide: true}
	if move != board.NoMove {
		w.Text = before.SAN(move)
	}
	return w
}

// Resolve finds the legal move that is meant: the same kind of piece between the same
// squares, or else the one that the notation names. NoMove with no error is a pass.
func (w Written) Resolve(position *board.Position) (board.Move, error) {
	switch {
	case w.HasSide && w.Side != position.Turn():
		return board.NoMove, ErrOtherSide
	case w.Text == nullMove:
		return board.NoMove, position.CheckPass()
	case w.Move != board.NoMove:
		if move, err := position.Resolve(w.Move.Request()); err == nil && pieceLetter(position.SAN(move)) == pieceLetter(w.Text) {
			return move, nil
		}
	}
	return position.ParseTyped(w.Text)
}

// pieceLetter returns how a move in standard notation begins: "O" for castling, and "" for a pawn.
func pieceLetter(san string) string {
	if san == "" || san[0] >= 'a' {
		return ""
	}
	return san[:1]
}

var withoutSigns = strings.NewReplacer("x", "", "+", "", "#", "", "=", "", "-", "")

// reads reports whether a person would take two written moves for the same.
func (w Written) reads(other Written) bool {
	return (!w.HasSide || !other.HasSide || w.Side == other.Side) &&
		strings.EqualFold(withoutSigns.Replace(w.Text), withoutSigns.Replace(other.Text))
}

// inPlaceOf gives a move the notes and the variations of one that it replaces.
func (w Written) inPlaceOf(old Written) Written {
	added := slices.DeleteFunc(slices.Clone(w.Alternatives), func(run Run) bool {
		return slices.ContainsFunc(old.Alternatives, func(known Run) bool { return reflect.DeepEqual(known, run) })
	})
	w.Notes, w.Alternatives = old.Notes.merged(w.Notes), slices.Concat(old.Alternatives, added)
	return w
}

// Legal counts the moves that can be played from a position.
func (r Run) Legal(position board.Position) int {
	for i, w := range r {
		move, err := w.Resolve(&position)
		if err != nil {
			return i
		}
		Advance(&position, move)
	}
	return len(r)
}

// forEitherSide returns the run with nothing said of whose moves they are.
func (r Run) forEitherSide() Run {
	r = slices.Clone(r)
	for i := range r {
		r[i].HasSide, r[i].Side, r[i].Alternatives = false, board.White, slices.Clone(r[i].Alternatives)
		for j, alternative := range r[i].Alternatives {
			r[i].Alternatives[j] = alternative.forEitherSide()
		}
	}
	return r
}

// Turn is a half-move's place on a scoresheet.
type Turn struct {
	Number int
	Side   board.Color
}

// TurnOf returns the turn that is due in a position.
func TurnOf(position *board.Position) Turn { return Turn{position.FullMove(), position.Turn()} }

// Next returns the turn that follows.
func (t Turn) Next() Turn {
	if t.Side == board.Black {
		t.Number++
	}
	return Turn{t.Number, t.Side.Other()}
}

// For returns the turn of a move that is written where this one is due. The other side's move leaves a gap.
func (t Turn) For(w Written) Turn {
	if w.HasSide && w.Side != t.Side {
		return t.Next()
	}
	return t
}

// String writes the turn as PGN does: "12." or "12...".
func (t Turn) String() string {
	return strconv.Itoa(t.Number) + [2]string{board.White: ".", board.Black: "..."}[t.Side]
}
