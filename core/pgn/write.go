package pgn

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// WriteTree writes one game in export form and the blank line after it, in UTF-8.
func WriteTree(w io.Writer, tree *record.Tree) error {
	_, err := w.Write(AppendTree(nil, tree))
	return err
}

// AppendTree appends what WriteTree writes. The result is the Result tag's;
// Variant, SetUp and FEN come from the tree's starting position.
func AppendTree(text []byte, tree *record.Tree) []byte {
	start := tree.Position(record.Root)
	tags := exportTags(tree, start)
	for _, tag := range tags {
		text = append(append(append(text, '['), tag.Name...), ` "`...)
		text = append(append(text, escaper.Replace(tag.Value)...), "\"]\n"...)
	}
	text = append(text, '\n')
	w := moveWriter{tree: tree, lineWrapper: lineWrapper{text: text, lineStart: len(text)}}
	w.writeMoves(start)
	w.word(tags.Get("Result"))
	return append(w.text, "\n\n"...)
}

func exportTags(tree *record.Tree, start *board.Position) record.Tags {
	tags := make(record.Tags, 0, len(tree.Tags)+len(knownTags))
	for _, tag := range tree.Tags {
		name := strings.Map(func(r rune) rune {
			if inTagName(r) {
				return r
			}
			return '_'
		}, cmp.Or(tag.Name, "_"))
		tags = append(tags, record.Tag{Name: canonicalName(name), Value: oneLine(tag.Value)})
	}
	makeUnique(&tags)
	// A game that could not be played keeps its tags until it is given moves, which they would hide.
	if _, problem := startOf(tags); problem.Kind == 0 {
		describeStart(&tags, start)
	} else if tree.Next(record.Root) != record.Root || *start != usualStart {
		for _, name := range [...]string{"Variant", "FEN"} {
			if value := tags.Get(name); value != "" {
				removeTag(&tags, name)
				setAside(&tags, record.Tag{Name: name, Value: value})
			}
		}
		describeStart(&tags, start)
	}
	tags.Set("Result", tags.Result().String())
	completeTags(&tags)
	return tags
}

type moveWriter struct {
	lineWrapper
	tree *record.Tree
	// numbered is set while Black's move would follow straight on from White's.
	numbered bool
}

// step is something left to write. A stack of them stands in for recursion.
type step struct {
	kind     stepKind
	node     record.NodeID
	position board.Position
}

type stepKind uint8

const (
	continueLine   stepKind = iota // the moves after node, from the position at it
	beginVariation                 // node and its line, from the position before it
	endVariation                   // the one that node begins
)

func (w *moveWriter) writeMoves(start *board.Position) {
	root := w.tree.Notes(record.Root)
	w.writeNotes(root.NAGs, root.Before, root.After, root.AfterVariation)
	w.writePending(record.Root, start)
	for steps := []step{{position: *start}}; len(steps) > 0; {
		s := steps[len(steps)-1]
		steps = steps[:len(steps)-1]
		switch s.kind {
		case endVariation:
			w.close()
			w.comment(w.afterVariation(s.node)...)
			w.numbered = false
		case beginVariation:
			w.open()
			w.numbered = false
			w.writeMove(s.node, &s.position, false)
			steps = w.writeLine(append(steps, step{kind: endVariation, node: s.node}), s.node, &s.position)
		default:
			steps = w.writeLine(steps, s.node, &s.position)
		}
	}
}

// writeLine writes the moves after a node up to one with alternatives, and adds what is left to steps.
func (w *moveWriter) writeLine(steps []step, after record.NodeID, position *board.Position) []step {
	for node := range w.tree.Line(after) {
		waiting := len(steps)
		for other := range w.tree.Children(w.tree.Parent(node)) {
			if other != node {
				steps = append(steps, step{beginVariation, other, *position})
			}
		}
		w.writeMove(node, position, len(steps) == waiting)
		if len(steps) > waiting {
			steps = append(steps, step{continueLine, node, *position})
			slices.Reverse(steps[waiting:])
			break
		}
	}
	return steps
}

// afterVariation returns the comments that follow the bracket of the variation that a node begins.
func (w *moveWriter) afterVariation(first record.NodeID) []record.Comment {
	parent := w.tree.Parent(first)
	comments := []record.Comment{w.tree.Notes(first).AfterVariation}
	if first == lastChild(w.tree, parent) {
		comments = append(comments, w.tree.Notes(w.tree.Next(parent)).AfterVariation)
	}
	return comments
}

// writeMove writes a move with its notes, and plays it. One that is alone has no variation for a comment to follow.
func (w *moveWriter) writeMove(node record.NodeID, position *board.Position, alone bool) {
	move, notes := w.tree.Move(node), w.tree.Notes(node)
	parent, turn := w.tree.Parent(node), record.TurnOf(position)
	if parent != record.Root && w.tree.Next(parent) == node && strings.TrimSpace(string(notes.Before)) != "" {
		w.word(turn.String())
		w.opened = true // See readCommentBefore.
		w.comment(notes.Before)
		w.opened = false
	} else if w.comment(notes.Before) || turn.Side == board.White || !w.numbered {
		w.word(turn.String())
	}
	if move == board.NoMove {
		w.word("--")
	} else {
		w.word(position.SAN(move))
	}
	w.numbered = true
	record.Advance(position, move)
	if alone {
		w.writeNotes(notes.NAGs, notes.After, notes.AfterVariation)
	} else {
		w.writeNotes(notes.NAGs, notes.After)
	}
	w.writePending(node, position)
}

func (w *moveWriter) writeNotes(nags []record.NAG, comments ...record.Comment) {
	for _, nag := range nags {
		w.word("$" + strconv.Itoa(int(nag)))
	}
	if w.comment(comments...) {
		w.numbered = false
	}
}
