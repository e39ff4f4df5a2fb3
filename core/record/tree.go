package record

import (
	"iter"
	"slices"

	"rookery/core/board"
)

// NodeID names a move in a Tree. It survives every edit, and that tree never uses it again.
type NodeID int32

// Root is the starting position. It is nobody's child or sibling, so it also stands for "none".
const Root NodeID = 0

type node struct {
	move                   board.Move
	parent, child, sibling NodeID
	notes                  int32 // 1 + an index, or 0 for none
}

// removed is the parent of a node that was deleted.
const removed NodeID = -1

// Tree is a game for study: its tags, its moves with their variations, and
// notes on them. A move of board.NoMove passes the turn. Unlike a Record, a
// Tree is edited in place; Clone makes a copy to keep.
type Tree struct {
	Tags  Tags
	start board.Position
	nodes []node
	notes []Notes
}

// NewTree returns a game with no tags and no moves.
func NewTree(start board.Position) *Tree {
	t := new(Tree)
	t.Reset(&start)
	return t
}

// TreeOf returns a tree whose main line is a record's moves.
func TreeOf(played Record) *Tree {
	t, at := NewTree(played.start), Root
	for _, entry := range played.Entries() {
		at = t.AddUnchecked(at, entry.Move)
	}
	return t
}

// Reset empties the tree but for its Tags, and keeps its memory for the next game.
func (t *Tree) Reset(start *board.Position) {
	clear(t.notes)
	t.start, t.nodes, t.notes = *start, append(t.nodes[:0], node{}), t.notes[:0]
}

// Clone returns a copy that shares nothing that an edit changes.
func (t *Tree) Clone() *Tree {
	return &Tree{slices.Clone(t.Tags), t.start, slices.Clone(t.nodes), slices.Clone(t.notes)}
}

// Rules returns the rule set that the game is played under.
func (t *Tree) Rules() board.Rules { return t.start.Rules() }

// Has reports whether a node is in the tree, as opposed to deleted or never added.
func (t *Tree) Has(id NodeID) bool {
	return id >= Root && int(id) < len(t.nodes) && t.nodes[id].parent != removed
}

// Size counts the nodes ever added, the root included. Every NodeID is below it.
func (t *Tree) Size() int { return len(t.nodes) }

// Move returns the move that leads to a node.
func (t *Tree) Move(id NodeID) board.Move { return t.nodes[id].move }

// Parent returns the node before one. The root's is itself.
func (t *Tree) Parent(id NodeID) NodeID { return t.nodes[id].parent }

// Next returns the node that continues a line, or Root at its end.
func (t *Tree) Next(id NodeID) NodeID { return t.nodes[id].child }

// Children yields the move that continues a line, and then its alternatives.
func (t *Tree) Children(id NodeID) iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		for c := t.nodes[id].child; c != Root && yield(c); {
			c = t.nodes[c].sibling
		}
	}
}

// Line yields the nodes that follow one, without variations. From Root that is the main line.
func (t *Tree) Line(after NodeID) iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		for c := t.nodes[after].child; c != Root && yield(c); {
			c = t.nodes[c].child
		}
	}
}

// MainMoves yields the moves of the main line, up to any pass.
func (t *Tree) MainMoves() iter.Seq[board.Move] {
	return func(yield func(board.Move) bool) {
		for id := range t.Line(Root) {
			if t.Move(id) == board.NoMove || !yield(t.Move(id)) {
				return
			}
		}
	}
}

// Path returns the nodes from the first move to the given one.
func (t *Tree) Path(to NodeID) []NodeID {
	var path []NodeID
	for ; to != Root; to = t.nodes[to].parent {
		path = append(path, to)
	}
	slices.Reverse(path)
	return path
}

// OnMainLine reports whether a node is reached without entering a variation.
func (t *Tree) OnMainLine(id NodeID) bool { return t.VariationOf(id) == Root }

// VariationOf returns the first move of the innermost variation that holds a node, or Root.
func (t *Tree) VariationOf(id NodeID) NodeID {
	for id != Root && t.nodes[t.nodes[id].parent].child == id {
		id = t.nodes[id].parent
	}
	return id
}

// Position returns a copy of the position at a node.
func (t *Tree) Position(id NodeID) *board.Position {
	position := t.start
	for _, step := range t.Path(id) {
		Advance(&position, t.nodes[step].move)
	}
	return &position
}

// Advance plays a tree's move, which may be a pass, in the position before it.
func Advance(position *board.Position, move board.Move) {
	if move == board.NoMove {
		position.PassUnchecked()
	} else {
		position.PlayUnchecked(move)
	}
}

// AddUnchecked adds a move after a node, as its last alternative if it has a
// continuation. The move must be legal there.
func (t *Tree) AddUnchecked(after NodeID, move board.Move) NodeID {
	id := NodeID(len(t.nodes))
	t.nodes = append(t.nodes, node{move: move, parent: after})
	*t.linkTo(after, Root) = id
	return id
}

// linkTo finds where a parent's list of children points to one of them, or to none.
func (t *Tree) linkTo(parent, child NodeID) *NodeID {
	link := &t.nodes[parent].child
	for *link != child {
		link = &t.nodes[*link].sibling
	}
	return link
}

// Notes returns what is written at a node. The root's comment introduces the game.
func (t *Tree) Notes(id NodeID) Notes {
	if at := t.nodes[id].notes; at != 0 {
		return t.notes[at-1]
	}
	return Notes{}
}

// SetNotes replaces what is written at a node.
func (t *Tree) SetNotes(id NodeID, notes Notes) {
	notes.NAGs = slices.Clip(notes.NAGs)
	if at := t.nodes[id].notes; at != 0 {
		t.notes[at-1] = notes
	} else if !notes.Empty() {
		t.notes = append(t.notes, notes)
		t.nodes[id].notes = int32(len(t.notes))
	}
}

// Annotated reports whether any move, or the game as a whole, has a comment, a mark or an arrow.
func (t *Tree) Annotated() bool {
	for id := range NodeID(len(t.nodes)) {
		if t.Notes(id).Annotated() {
			return true
		}
	}
	return false
}

// ClosingComment returns the node whose AfterVariation follows the variation that a move begins.
// After the last of a move's variations that is the move's own, as it is when PGN is read.
func (t *Tree) ClosingComment(first NodeID) NodeID {
	if t.nodes[first].sibling != Root || t.Notes(first).AfterVariation != "" {
		return first
	}
	return t.Next(t.Parent(first))
}
