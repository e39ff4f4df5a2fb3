package record

import (
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"rookery/core/board"
)

// The binary form is stored, so it is only ever extended. Numbers are varints, and a
// text is its length and its bytes. In order: the rules; the starting FEN,
// empty if it is the usual one; the tags by name; each node's move in two
// bytes; the links of the nodes that are not simply one line; the notes; and,
// only in a game that has either, the comments that follow variations; and, only in
// a game that has any, the pending moves.

var errBadTree = errors.New("the stored game makes no sense")

var usualStarts = [...]board.Position{board.Start(board.KingCapture), board.Start(board.Standard), board.Start(board.Chess960)}

// StartFEN returns the starting position, or "" if it is the usual one.
func (t *Tree) StartFEN() string {
	if t.start == usualStarts[t.Rules()] {
		return ""
	}
	return t.start.FEN()
}

// Renumbered returns the tree with IDs that follow from its shape alone, so that
// equal games have equal binary forms. That may be the tree itself.
func (t *Tree) Renumbered() *Tree {
	if !slices.ContainsFunc(t.nodes, func(n node) bool { return n.sibling != Root || n.parent == removed }) {
		return t
	}
	fresh := NewTree(t.start)
	fresh.Tags = slices.Clone(t.Tags)
	// The new IDs count the nodes ply by ply, and old holds each one's former ID.
	old := []NodeID{Root}
	for id := Root; int(id) < len(old); id++ {
		fresh.SetNotes(id, t.Notes(old[id]))
		for child := range t.Children(old[id]) {
			fresh.AddUnchecked(id, t.Move(child))
			old = append(old, child)
		}
	}
	return fresh
}

// linearNode returns a node as it would be if the whole tree were one line.
func (t *Tree) linearNode(id NodeID) node {
	n := t.nodes[id]
	n.parent, n.child, n.sibling = max(Root, id-1), (id+1)%NodeID(len(t.nodes)), Root
	return n
}

func appendText(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}

// Encode returns the tree's stored form, as AppendBinary writes it.
func (t *Tree) Encode() []byte {
	data, _ := t.AppendBinary(nil) // It cannot fail.
	return data
}

// DecodeTree reads a tree's stored form. It returns nil with any error.
func DecodeTree(data []byte) (*Tree, error) {
	tree := new(Tree)
	if err := tree.UnmarshalBinary(data); err != nil {
		return nil, err
	}
	return tree, nil
}

// AppendBinary appends the tree's stored form, which keeps its node IDs. It sorts the tags.
func (t *Tree) AppendBinary(data []byte) ([]byte, error) {
	slices.SortFunc(t.Tags, func(a, b Tag) int { return strings.Compare(a.Name, b.Name) })
	data = appendText(append(data, byte(t.Rules())), t.StartFEN())
	data = binary.AppendUvarint(data, uint64(len(t.Tags)))
	for _, tag := range t.Tags {
		data = appendText(appendText(data, tag.Name), tag.Value)
	}
	data = binary.AppendUvarint(data, uint64(len(t.nodes)))
	for _, n := range t.nodes {
		data = binary.LittleEndian.AppendUint16(data, uint16(n.move))
	}
	// Both lists give each node's number plus one, and end with a zero.
	for id, n := range t.nodes {
		if n != t.linearNode(NodeID(id)) {
			for _, number := range [...]NodeID{NodeID(id) + 1, n.parent + 1, n.child, n.sibling} {
				data = binary.AppendUvarint(data, uint64(number))
			}
		}
	}
	data = append(data, 0)
	for id := range NodeID(len(t.nodes)) {
		if t.nodes[id].notes == 0 {
			continue
		}
		if notes := t.Notes(id); notes.Before != "" || notes.After != "" || len(notes.NAGs) > 0 {
			data = appendText(appendText(binary.AppendUvarint(data, uint64(id+1)), string(notes.Before)), string(notes.After))
			data = appendNAGs(data, notes.NAGs)
		}
	}
	return t.appendExtensions(append(data, 0)), nil
}

func appendNAGs(data []byte, nags []NAG) []byte {
	data = binary.AppendUvarint(data, uint64(len(nags)))
	for _, nag := range nags {
		data = append(data, byte(nag))
	}
	return data
}

// appendExtensions adds the lists that few games have, and nothing to the other games.
func (t *Tree) appendExtensions(data []byte) []byte {
	if !slices.ContainsFunc(t.notes, func(n Notes) bool { return n.AfterVariation != "" || len(n.Pending) > 0 }) {
		return data
	}
	length := len(data)
	for id := range NodeID(len(t.nodes)) {
		if comment := t.Notes(id).AfterVariation; comment != "" {
			data = appendText(binary.AppendUvarint(data, uint64(id+1)), string(comment))
		}
	}
	if pending := t.appendPending(nil); pending != nil {
		data = append(append(data, 0), pending...)
	}
	if len(data) == length {
		return data
	}
	return append(data, 0)
}

// decoder reads until something is missing, and from then on gives zeros.
type decoder struct {
	rest []byte
	// whole is all the data, so that its many short texts share one allocation.
	whole  string
	failed bool
}

// number reads a varint, which must be below a bound.
func (d *decoder) number(below int) int {
	value, size := binary.Uvarint(d.rest)
	d.failed = d.failed || size <= 0 || value >= uint64(below)
	if d.failed {
		return 0
	}
	d.rest = d.rest[size:]
	return int(value)
}

// items reads a count and that many items of a size.
func (d *decoder) items(size int) []byte {
	length := size * d.number(len(d.rest))
	d.failed = d.failed || length > len(d.rest)
	if d.failed {
		return nil
	}
	taken := d.rest[:length]
	d.rest = d.rest[length:]
	return taken
}

func (d *decoder) text() string {
	length := len(d.items(1))
	end := len(d.whole) - len(d.rest)
	return d.whole[end-length : end]
}

func (d *decoder) nags() (nags []NAG) {
	for _, nag := range d.items(1) {
		nags = append(nags, NAG(nag))
	}
	return nags
}

// UnmarshalBinary reads the stored form, and checks every move.
func (t *Tree) UnmarshalBinary(data []byte) (err error) {
	d := decoder{rest: data, whole: string(data)}
	*t = Tree{start: usualStarts[d.number(len(usualStarts))]}
	if fen := d.text(); fen != "" {
		t.start, err = board.ParseComposedFEN(t.Rules(), fen)
		if err != nil {
			return err
		}
	}
	for range d.number(len(d.rest)) {
		t.Tags = append(t.Tags, Tag{d.text(), d.text()})
	}
	moves := d.items(2)
	t.nodes = make([]node, len(moves)/2)
	size := len(t.nodes)
	for id := range NodeID(size) {
		t.nodes[id].move = board.Move(binary.LittleEndian.Uint16(moves[2*id:]))
		t.nodes[id] = t.linearNode(id)
	}
	for next := d.number(size + 1); next != 0; next = d.number(size + 1) {
		n := &t.nodes[next-1]
		n.parent, n.child, n.sibling = NodeID(d.number(size+1))-1, NodeID(d.number(size)), NodeID(d.number(size))
	}
	const shortestNote = 5 // bytes
	t.notes = slices.Grow(t.notes, min(size, len(d.rest)/shortestNote))
	for next := d.number(size + 1); next != 0; next = d.number(size + 1) {
		t.SetNotes(NodeID(next-1), Notes{Before: Comment(d.text()), After: Comment(d.text()), NAGs: d.nags()})
	}
	if len(d.rest) > 0 {
		for next := d.number(size + 1); next != 0; next = d.number(size + 1) {
			notes := t.Notes(NodeID(next - 1))
			notes.AfterVariation = Comment(d.text())
			t.SetNotes(NodeID(next-1), notes)
		}
	}
	if len(d.rest) > 0 {
		for next := d.number(size + 1); next != 0; next = d.number(size + 1) {
			t.setPending(NodeID(next-1), d.runs(0))
		}
	}
	if d.failed || size == 0 || !t.isValid() {
		return errBadTree
	}
	return nil
}

// isValid reports whether the links make one tree, of legal moves, that holds every node not deleted.
func (t *Tree) isValid() bool {
	type visit struct {
		id       NodeID
		position board.Position
	}
	seen := make([]bool, len(t.nodes))
	seen[Root] = true
	for pending := []visit{{Root, t.start}}; len(pending) > 0; {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		// A line is played on in place, and only its variations need a copy of the position.
		for ; ; at.id = t.Next(at.id) {
			for child := range t.Children(at.id) {
				move := t.Move(child)
				if seen[child] || t.Parent(child) != at.id || move != board.NoMove && !at.position.Allows(move) {
					return false
				}
				if seen[child] = true; child != t.Next(at.id) {
					pending = append(pending, visit{child, at.position})
					Advance(&pending[len(pending)-1].position, move)
				}
			}
			if t.Next(at.id) == Root {
				break
			}
			Advance(&at.position, t.Move(t.Next(at.id)))
		}
	}
	for id, reached := range seen {
		if reached != t.Has(NodeID(id)) {
			return false
		}
	}
	return t.Parent(Root) == Root
}
