package record

import (
	"errors"
	"slices"

	"rookery/core/board"
)

// Branch names one of the lines that follow a node. They are counted from 0:
// first its children, and then its pending runs. Line 0 is the continuation.
type Branch struct {
	After NodeID
	Line  int
}

// BranchOf returns the branch that a move begins.
func (t *Tree) BranchOf(id NodeID) Branch {
	return Branch{t.Parent(id), slices.Index(t.children(t.Parent(id)), id)}
}

// PendingBranch returns the branch of one of a node's pending runs.
func (t *Tree) PendingBranch(after NodeID, run int) Branch {
	return Branch{after, len(t.children(after)) + run}
}

func (t *Tree) children(id NodeID) []NodeID { return slices.Collect(t.Children(id)) }

// StopsAt reports whether a line ends at a node only because its next move is not legal.
func (t *Tree) StopsAt(id NodeID) bool { return t.Next(id) == Root && len(t.Notes(id).Pending) > 0 }

// End returns the last node of the line that a node is on.
func (t *Tree) End(id NodeID) NodeID {
	for next := range t.Line(id) {
		id = next
	}
	return id
}

// Stop describes the first move of a pending run.
type Stop struct {
	Branch Branch
	Turn   Turn
	Text   string
	// Waiting counts the run's moves, this one included.
	Waiting int
	// Cause is why the move is refused. It is ErrOtherSide if a half-move seems to be missing before it.
	Cause error
	// FitsTurn is true if it is the other side's, but would be legal for the side to move.
	FitsTurn bool
}

// Stop says why a branch is pending. It reports false for any other branch.
func (t *Tree) Stop(branch Branch) (Stop, bool) {
	pending, at := t.Notes(branch.After).Pending, branch.Line-len(t.children(branch.After))
	if at < 0 || at >= len(pending) {
		return Stop{}, false
	}
	first, position := pending[at][0], t.Position(branch.After)
	due := pending[at].Due(position)
	stop := Stop{Branch: branch, Turn: due.For(first), Text: first.Text, Waiting: len(pending[at])}
	_, stop.Cause = first.Resolve(position)
	if errors.Is(stop.Cause, ErrOtherSide) {
		stop.FitsTurn = Run{{Text: first.Text}}.Legal(*position) == 1
	} else if due != TurnOf(position) {
		stop.Cause = ErrOtherSide
	}
	return stop, true
}

// Due returns the turn from which a pending run is numbered. That is the position's, unless
// the first move was written with no number and only the other side could make it.
func (r Run) Due(position *board.Position) Turn {
	if _, err := r[0].Resolve(position); err != nil && !r[0].HasSide && !isIncomplete(err) && (Run{{Text: nullMove}, r[0]}).Legal(*position) == 2 {
		return TurnOf(position).Next()
	}
	return TurnOf(position)
}

// Bare returns the run's moves without their notes and variations.
func (r Run) Bare() Run {
	r = slices.Clone(r)
	for i := range r {
		r[i].Notes, r[i].Alternatives = Notes{}, nil
	}
	return r
}

// HalfMoves counts the moves of every line, pending ones included.
func (t *Tree) HalfMoves() int {
	count := halfMovesOf(t.Notes(Root).Pending)
	for id := Root + 1; int(id) < t.Size(); id++ {
		if t.Has(id) {
			count += 1 + halfMovesOf(t.Notes(id).Pending)
		}
	}
	return count
}

func halfMovesOf(runs []Run) (count int) {
	for _, run := range runs {
		for _, w := range run {
			count += 1 + halfMovesOf(w.Alternatives)
		}
	}
	return count
}

// isIncomplete is true of a move that the side to move can make, if it says which piece is meant.
func isIncomplete(err error) bool {
	notation, aboutText := errors.AsType[*board.NotationError](err)
	_, promotes := errors.AsType[*board.PromotionMissingError](err)
	return promotes || aboutText && notation.Problem == board.Ambiguous
}

func (t *Tree) setPending(id NodeID, pending []Run) {
	notes := t.Notes(id)
	notes.Pending = pending
	t.SetNotes(id, notes)
}

// writeLine writes down a move and all that follows it, given the position before it.
func (t *Tree) writeLine(id NodeID, position board.Position) (run Run) {
	var alternatives []Run
	for {
		w := WrittenOf(&position, t.Move(id))
		w.Notes, w.Alternatives = t.Notes(id), alternatives
		pending := w.Notes.Pending
		w.Notes.Pending = nil
		run = append(run, w)
		Advance(&position, w.Move)
		if t.Next(id) == Root {
			return append(run, joinLines(pending)...)
		}
		alternatives = append(t.writeLines(t.children(id)[1:], position), pending...)
		id = t.Next(id)
	}
}

func (t *Tree) writeLines(firsts []NodeID, position board.Position) (lines []Run) {
	for _, first := range firsts {
		lines = append(lines, t.writeLine(first, position))
	}
	return lines
}

// joinLines returns the first of some lines, with the others as its alternatives.
func joinLines(lines []Run) Run {
	if len(lines) == 0 {
		return nil
	}
	run := slices.Clone(lines[0])
	run[0].Alternatives = slices.Concat(run[0].Alternatives, lines[1:])
	return run
}

// takeOut removes a branch from the tree, and returns it. A continuation takes its
// alternatives along, so that none of them becomes the game while it is pending.
func (t *Tree) takeOut(branch Branch) Run {
	children, pending, position := t.children(branch.After), t.Notes(branch.After).Pending, *t.Position(branch.After)
	switch at := branch.Line - len(children); {
	case branch.Line == 0:
		run := joinLines(append(t.writeLines(children, position), pending...))
		for _, child := range children {
			t.remove(child)
		}
		t.setPending(branch.After, nil)
		return run
	case at < 0:
		run := t.writeLine(children[branch.Line], position)
		t.remove(children[branch.Line])
		return run
	default:
		t.setPending(branch.After, slices.Concat(pending[:at], pending[at+1:]))
		return slices.Clone(pending[at])
	}
}

// putIn adds a run as a branch, and returns the node of its first move, or Root if that is pending.
func (t *Tree) putIn(branch Branch, run Run) NodeID {
	siblings, first := t.children(branch.After), NodeID(t.Size())
	t.addRun(branch.After, *t.Position(branch.After), run)
	if !t.Has(first) {
		return Root
	}
	if branch.Line < len(siblings) {
		t.putBefore(first, siblings[branch.Line])
	}
	return first
}

// addRun adds moves after a node as far as they are legal, and leaves the rest pending.
func (t *Tree) addRun(at NodeID, position board.Position, run Run) {
	for i, w := range run {
		move, err := w.Resolve(&position)
		if err != nil {
			t.setPending(at, append(slices.Clip(t.Notes(at).Pending), run[i:]))
			return
		}
		id := t.AddUnchecked(at, move)
		t.SetNotes(id, w.Notes)
		for _, alternative := range w.Alternatives {
			t.addRun(at, position, alternative)
		}
		Advance(&position, move)
		at = id
	}
}
