package record

import (
	"errors"
	"slices"

	"rookery/core/board"
)

// ErrPlayedLine refuses an edit that would alter the moves that were played.
var ErrPlayedLine = errors.New("the played line cannot be altered")

// ErrNothingToPromote refuses to promote a line that is first already.
var ErrNothingToPromote = errors.New("the line is already first")

// Editor changes a tree as a player may.
type Editor struct {
	Tree *Tree
	// Played protects the main line, as is right for a room or a finished game.
	Played bool
}

// Play returns the node of a move after another, and adds it if it is new.
func (e Editor) Play(after NodeID, request board.Request) (NodeID, error) {
	t := e.Tree
	move, err := t.Position(after).Resolve(request)
	if err != nil {
		return after, err
	}
	if e.Played && t.Next(after) == Root && t.OnMainLine(after) {
		if after == Root {
			return after, ErrPlayedLine
		}
		// PGN has no variation after the last move, except one that repeats that move.
		after = t.findOrAdd(t.Parent(after), t.Move(after), after)
	}
	return t.findOrAdd(after, move, Root), nil
}

func (t *Tree) findOrAdd(after NodeID, move board.Move, except NodeID) NodeID {
	for child := range t.Children(after) {
		if t.Move(child) == move && child != except {
			return child
		}
	}
	return t.AddUnchecked(after, move)
}

// Promote moves the variation that holds a node one place up among its alternatives.
func (e Editor) Promote(id NodeID) error {
	t := e.Tree
	first := t.VariationOf(id)
	if first == Root {
		return ErrNothingToPromote
	}
	siblings := slices.Collect(t.Children(t.Parent(first)))
	above := siblings[slices.Index(siblings, first)-1]
	if e.Played && t.OnMainLine(above) {
		return ErrPlayedLine
	}
	t.putBefore(first, above)
	return nil
}

func (t *Tree) putBefore(id, sibling NodeID) {
	parent := t.Parent(id)
	*t.linkTo(parent, id) = t.nodes[id].sibling
	*t.linkTo(parent, sibling), t.nodes[id].sibling = id, sibling
}

// Delete removes a move and all that follows it.
func (e Editor) Delete(id NodeID) error {
	if id == Root || e.Played && e.Tree.OnMainLine(id) {
		return ErrPlayedLine
	}
	e.Tree.remove(id)
	return nil
}

func (t *Tree) remove(id NodeID) {
	*t.linkTo(t.Parent(id), id) = t.nodes[id].sibling
	for doomed := []NodeID{id}; len(doomed) > 0; {
		last := doomed[len(doomed)-1]
		doomed = slices.AppendSeq(doomed[:len(doomed)-1], t.Children(last))
		t.nodes[last] = node{parent: removed}
	}
}

// Follow makes a record's moves the main line, for a room that has moved on
// since it was annotated. Moves taken back become a variation, with their notes.
// The record must have the tree's starting position.
func (t *Tree) Follow(played Record) {
	at := Root
	for _, s := range played.steps {
		next := t.findOrAdd(at, s.entry.Move, Root)
		if first := t.Next(at); first != next {
			t.putBefore(next, first)
		}
		at = next
	}
	if t.Next(at) == Root {
		return
	}
	if at == Root {
		// With no move played there is none for a variation to stand beside.
		for t.Next(Root) != Root {
			t.remove(t.Next(Root))
		}
		return
	}
	twin := t.AddUnchecked(t.Parent(at), t.Move(at))
	for child := range t.Children(at) {
		t.nodes[child].parent = twin
	}
	t.nodes[twin].child, t.nodes[at].child = t.nodes[at].child, Root
}
