package pgn

import (
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

const (
	pendingLineLabel      = "The moves as written go on, but are not legal from here:"
	pendingVariationLabel = "A variation that is not legal:"
)

// asInnerComment keeps a comment's braces from ending the one that it is in, and its commands from applying to another move.
var asInnerComment = strings.NewReplacer("{", "(", "}", ")", "[%", "[")

// writePending writes each of a node's pending runs as a comment, since no program would take them as moves.
func (w *moveWriter) writePending(node record.NodeID, position *board.Position) {
	for i, run := range w.tree.Notes(node).Pending {
		label := pendingVariationLabel
		if i == 0 && w.tree.StopsAt(node) {
			label = pendingLineLabel
		}
		w.writeNotes(nil, record.Comment(appendRun([]byte(label), run, run.Due(position))))
	}
}

// appendRun writes moves for a person to read, with comments and variations in brackets.
func appendRun(text []byte, run record.Run, due record.Turn) []byte {
	comment := func(words record.Comment) {
		if words != "" {
			text = appendWords(text, "("+asInnerComment.Replace(string(words))+")")
		}
	}
	for i, w := range run {
		turn := due.For(w)
		comment(w.Notes.Before)
		if i == 0 || turn != due || turn.Side == board.White || len(run[i-1].Alternatives) > 0 {
			text = appendWords(text, turn.String())
		}
		text = appendWords(text, asInnerComment.Replace(w.Text)+w.Notes.Judgement().Symbol())
		for _, nag := range w.Notes.NAGs {
			switch {
			case nag == w.Notes.Judgement():
			case nag.Symbol() == "", nag.PrecedesMove():
				text = appendWords(text, "$"+strconv.Itoa(int(nag)))
			default:
				text = appendWords(text, nag.Symbol())
			}
		}
		comment(w.Notes.After)
		for _, alternative := range w.Alternatives {
			text = appendWords(text, "("+string(appendRun(nil, alternative, due))+")")
		}
		comment(w.Notes.AfterVariation)
		due = turn.Next()
	}
	return text
}
