package movetree

import (
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/text"
)

const (
	// maxMoveLength is in letters. A pending move can be any text.
	maxMoveLength = 16
	// maxSymbols fit beside a move. A file may give it any number of marks, and the rest are put in words.
	maxSymbols = 3
)

// role is what a word stands for.
type role uint8

const (
	move role = iota
	number
	prose
	pendingMove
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
	// before and after are the symbols around a move.
	before, after string
	// editable is for prose that is one of its node's comments: place says which, and offset where in that it starts.
	editable bool
	place    record.Place
	offset   int
	// pending is for a word of one of the node's pending runs, and run says of which.
	pending bool
	run     int
}

// style is how a paragraph is laid out.
type style struct {
	// depth is 0 for the main line and its comments, and 1 for a variation of it.
	depth int
	// columns is for a move of the main line: its number, White's half and Black's.
	columns bool
	pending bool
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
	o.comment(record.Root, record.AfterMove, 0)
	if tree.StopsAt(record.Root) {
		o.pending(record.Root, tree.Position(record.Root), 0)
	}
	o.line(tree.Next(record.Root), *tree.Position(record.Root), 0)
	return o.paragraphs
}

// line adds a move and all that follows it, given the position before it.
func (o *outliner) line(first record.NodeID, position board.Position, depth int) {
	for id := first; id != record.Root; id = o.tree.Next(id) {
		o.comment(id, record.BeforeMove, depth)
		w := word{text: record.WrittenOf(&position, o.tree.Move(id)).Text, node: id, side: position.Turn()}
		unprinted := w.addMarks(o.tree.Notes(id))
		if depth == 0 {
			o.mainMove(w, &position)
		} else {
			o.variationMove(w, &position, depth)
		}
		if unprinted != "" {
			o.add(style{depth: depth}, word{role: prose, text: unprinted, node: id})
		}
		o.comment(id, record.AfterMove, depth)
		if parent := o.tree.Parent(id); o.tree.Next(parent) == id {
			for other := range o.tree.Children(parent) {
				if other != id {
					o.variation(other, position, depth)
				}
			}
			o.pending(parent, &position, depth)
			o.comment(id, record.AfterVariation, depth)
		}
		record.Advance(&position, o.tree.Move(id))
		if o.tree.StopsAt(id) {
			o.pending(id, &position, depth)
		}
	}
}

// variation adds an alternative to a move, and the comment that follows its closing bracket.
func (o *outliner) variation(first record.NodeID, position board.Position, depth int) {
	o.open = false
	o.line(first, position, depth+1)
	o.open = false
	o.comment(first, record.AfterVariation, depth)
}

func (o *outliner) mainMove(w word, before *board.Position) {
	row := style{columns: true}
	if before.Turn() == board.White || !o.continues(row) {
		o.open = false
		o.add(row, word{role: number, text: strconv.Itoa(before.FullMove()) + ".", node: w.node})
		if before.Turn() == board.Black {
			o.add(row, word{role: prose, text: "…", node: w.node})
		}
	}
	o.add(row, w)
}

func (o *outliner) variationMove(w word, before *board.Position, depth int) {
	inline := style{depth: depth}
	// The number is part of the word, so that a line never breaks between the two.
	if before.Turn() == board.White || !o.continues(inline) || !o.numbered {
		w.text = text.AtTurn(record.TurnOf(before), w.text)
	}
	o.add(inline, w)
}

func (o *outliner) comment(id record.NodeID, place record.Place, depth int) {
	comment := o.tree.Notes(id).At(place)
	if comment == "" {
		return
	}
	if words := comment.Prose(); words != "" {
		o.add(style{depth: depth}, word{role: prose, text: words, node: id, editable: true, place: place})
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
	last.words, o.open, o.numbered = append(last.words, w), true, w.role == move || w.role == pendingMove
}

// addMarks gives a move its symbols, and returns the marks that have none, in words.
func (w *word) addMarks(notes record.Notes) (unprinted string) {
	var meanings []string
	w.nag = notes.Judgement()
	w.text += w.nag.Symbol()
	printed := 0
	for _, nag := range notes.NAGs {
		switch symbol := nag.Symbol(); {
		case nag.Judges(), nag == 0:
		case symbol == "", printed == maxSymbols:
			meanings = append(meanings, text.Meaning(nag))
		case nag.PrecedesMove():
			w.before, printed = w.before+symbol, printed+1
		default:
			w.after, printed = w.after+symbol, printed+1
		}
	}
	if meanings == nil {
		return ""
	}
	return "[" + strings.Join(meanings, "; ") + "]"
}

// withBadge gives a move a review's badge, which takes the place of a symbol that says the same.
func (w word) withBadge(mark review.Mark) word {
	w.reviewMark, w.text = mark, strings.TrimSuffix(w.text, w.nag.Symbol())
	if !mark.Repeats(w.nag) {
		w.text += w.nag.Symbol()
	}
	return w
}
