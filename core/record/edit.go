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
	// Fixed also refuses corrections of the main line, as is right for a room.
	Fixed bool
}

// Play returns the node of a move after another, and adds it if it is new.
func (e Editor) Play(after NodeID, request board.Request) (NodeID, error) {
	t := e.Tree
	move, err := t.Position(after).Resolve(request)
	if err != nil {
		return after, err
	}
	if e.endsPlayedLine(after) && after == Root {
		return after, ErrPlayedLine
	}
	// Pending moves keep their place as the continuation.
	if e.endsPlayedLine(after) || t.StopsAt(after) && after != Root {
		after = t.repeat(after)
	}
	return t.findOrAdd(after, move, Root), nil
}

func (e Editor) endsPlayedLine(id NodeID) bool {
	return e.Played && e.Tree.Next(id) == Root && e.Tree.OnMainLine(id)
}

// repeat returns a variation that repeats a line's last move, since PGN has no other after that move.
func (t *Tree) repeat(last NodeID) NodeID { return t.findOrAdd(t.Parent(last), t.Move(last), last) }

// ChildWith returns the first child that has a move, or Root.
func (t *Tree) ChildWith(after NodeID, move board.Move) NodeID {
	for child := range t.Children(after) {
		if t.Move(child) == move {
			return child
		}
	}
	return Root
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
	for pending := []NodeID{id}; len(pending) > 0; {
		last := pending[len(pending)-1]
		pending = slices.AppendSeq(pending[:len(pending)-1], t.Children(last))
		t.nodes[last] = node{parent: removed}
	}
}

// Follow makes a record's moves the main line, for a room that has moved on
// since it was annotated. Moves taken back become a variation, with their notes,
// and return to the main line if they are played again. The record must have
// the tree's starting position.
func (t *Tree) Follow(played Record) {
	if played.Len() == 0 {
		// A variation needs a main-line move, so insert a pass rather than a move that was not played.
		if t.Next(Root) != Root {
			t.continueWith(Root, board.NoMove)
		}
		return
	}
	if first := t.Next(Root); first != Root && t.Move(first) == board.NoMove {
		t.removeIfEmpty(first)
	}
	at := Root
	for _, entry := range played.Entries() {
		t.rejoin(at)
		at = t.continueWith(at, entry.Move)
	}
	if t.Next(at) != Root || t.StopsAt(at) {
		t.moveChildren(at, t.AddUnchecked(t.Parent(at), t.Move(at)))
	}
}

// continueWith makes a move the first after a node, and adds it if it is new.
func (t *Tree) continueWith(after NodeID, move board.Move) NodeID {
	next := t.findOrAdd(after, move, Root)
	if first := t.Next(after); first != next {
		t.putBefore(next, first)
	}
	return next
}

// rejoin gives a line's last move the continuations of the variations that repeat it.
func (t *Tree) rejoin(last NodeID) {
	if last == Root || t.Next(last) != Root {
		return
	}
	for _, duplicate := range slices.Collect(t.Children(t.Parent(last))) {
		if duplicate != last && t.Move(duplicate) == t.Move(last) {
			t.moveChildren(duplicate, last)
			t.removeIfEmpty(duplicate)
		}
	}
}

func (t *Tree) moveChildren(from, to NodeID) {
	for child := range t.Children(from) {
		t.nodes[child].parent = to
	}
	*t.linkTo(to, Root), t.nodes[from].child = t.nodes[from].child, Root
	t.setPending(to, slices.Concat(t.Notes(to).Pending, t.Notes(from).Pending))
	t.setPending(from, nil)
}

func (t *Tree) removeIfEmpty(id NodeID) {
	if t.Next(id) == Root && t.Notes(id).Empty() {
		t.remove(id)
	}
}
