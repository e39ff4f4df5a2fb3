package movetree

import (
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/text"
)

// maxMoveLength is in letters. A file may give a move any number of marks.
const maxMoveLength = 60

// role is what a word stands for.
type role uint8

const (
	move role = iota
	number
	prose
)

// word is a run of text in one style. A click on it goes to its node.
type word struct {
	role       role
	text       string
	node       record.NodeID
	nag        record.NAG
	reviewMark review.Mark
	side       board.Color
	x, width   float32
	// editable is for prose that is its node's own comment, and offset says where in that it starts.
	editable bool
	offset   int
}

// style is how a paragraph is laid out.
type style struct {
	// depth is 0 for the main line and its comments, and 1 for a variation of it.
	depth int
	// columns is for a move of the main line: its number, White's half and Black's.
	columns bool
}

// paragraph is words that belong together, before they are broken into lines.
type paragraph struct {
	style
	words []word
}

// outliner walks a tree in the order of reading. As in a book, the main line
// runs in two columns, and is interrupted by comments and variations.
type outliner struct {
	tree       *record.Tree
	paragraphs []paragraph
	open       bool // the last paragraph can take more
	numbered   bool // the last word is a move, so Black's reply needs no number
}

func outline(tree *record.Tree) []paragraph {
	o := outliner{tree: tree}
	o.comment(word{editable: true}, tree.Notes(record.Root).After, 0)
	o.line(tree.Next(record.Root), *tree.Position(record.Root), 0)
	return o.paragraphs
}

// line adds a move and all that follows it, given the position before it.
func (o *outliner) line(first record.NodeID, position board.Position, depth int) {
	for id := first; id != record.Root; id = o.tree.Next(id) {
		notes := o.tree.Notes(id)
		o.comment(word{node: id}, notes.Before, depth)
		if depth == 0 {
			o.mainMove(id, &position)
		} else {
			o.variationMove(id, &position, depth)
		}
		o.comment(word{node: id, editable: true}, notes.After, depth)
		if parent := o.tree.Parent(id); o.tree.Next(parent) == id {
			for other := range o.tree.Children(parent) {
				if other != id {
					o.variation(other, position, depth)
				}
			}
			o.comment(word{node: id}, notes.AfterVariation, depth)
		}
		record.Advance(&position, o.tree.Move(id))
	}
}

// variation adds an alternative to a move, and the comment that follows its closing bracket.
func (o *outliner) variation(first record.NodeID, position board.Position, depth int) {
	o.open = false
	o.line(first, position, depth+1)
	o.open = false
	o.comment(word{node: first}, o.tree.Notes(first).AfterVariation, depth)
}

func (o *outliner) mainMove(id record.NodeID, before *board.Position) {
	row := style{columns: true}
	if before.Turn() == board.White || !o.continues(row) {
		o.open = false
		o.add(row, word{role: number, text: strconv.Itoa(before.FullMove()) + ".", node: id})
		if before.Turn() == board.Black {
			o.add(row, word{role: prose, text: "…", node: id})
		}
	}
	o.add(row, o.moveWord(id, before))
}

func (o *outliner) variationMove(id record.NodeID, before *board.Position, depth int) {
	w, inline := o.moveWord(id, before), style{depth: depth}
	// The number is part of the word, so that a line never breaks between the two.
	if before.Turn() == board.White {
		w.text = strconv.Itoa(before.FullMove()) + ". " + w.text
	} else if !o.continues(inline) || !o.numbered {
		w.text = strconv.Itoa(before.FullMove()) + "… " + w.text
	}
	o.add(inline, w)
}

func (o *outliner) comment(w word, comment record.Comment, depth int) {
	if comment == "" {
		return
	}
	w.role, w.text = prose, comment.Prose()
	if w.text != "" {
		o.add(style{depth: depth}, w)
	}
}

func (o *outliner) continues(s style) bool {
	return o.open && o.paragraphs[len(o.paragraphs)-1].style == s
}

func (o *outliner) add(s style, w word) {
	if !o.continues(s) {
		o.paragraphs = append(o.paragraphs, paragraph{style: s})
	}
	last := &o.paragraphs[len(o.paragraphs)-1]
	last.words, o.open, o.numbered = append(last.words, w), true, w.role == move
}

func (o *outliner) moveWord(id record.NodeID, before *board.Position) word {
	notes, parts := o.tree.Notes(id), []string{"--"}
	if played := o.tree.Move(id); played != board.NoMove {
		parts[0] = before.SAN(played)
	}
	parts[0] += notes.Judgement().Symbol()
	for _, nag := range notes.NAGs {
		switch {
		case nag.Judges(), nag == 0:
		case nag.Symbol() == "":
			parts = append(parts, "$"+strconv.Itoa(int(nag)))
		default:
			parts = append(parts, nag.Symbol())
		}
	}
	return word{text: text.Shorten(strings.Join(parts, " "), maxMoveLength), node: id, nag: notes.Judgement(), side: before.Turn()}
}
