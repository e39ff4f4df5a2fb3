package movetree

import (
	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/text"
)

// pending adds the lines after a node whose first move is not legal, given the position at it.
func (o *outliner) pending(after record.NodeID, position *board.Position, depth int) {
	for i, run := range o.tree.Notes(after).Pending {
		inline, w := style{depth: depth + 1, pending: true}, word{role: prose, node: after, pending: true, run: i}
		if i == 0 && o.tree.StopsAt(after) {
			inline.depth = depth
		}
		o.open = false
		heading := w
		heading.text = text.Get("correct.pending")
		o.add(inline, heading)
		o.pendingRun(run, run.Due(position), inline, w)
		o.open = false
	}
}

// pendingRun adds written moves as running text. Every word is like the given one, and leads to the same place.
func (o *outliner) pendingRun(run record.Run, due record.Turn, inline style, like word) {
	say := func(words string) {
		if w := like; words != "" {
			w.text = words
			o.add(inline, w)
		}
	}
	for _, written := range run {
		turn, w := due.For(written), like
		say(written.Notes.Before.Prose())
		w.role, w.text = pendingMove, text.Shorten(written.Text, maxMoveLength)
		unprinted := w.addMarks(written.Notes)
		if turn.Side == board.White || turn != due || !o.numbered {
			w.text = text.AtTurn(turn, w.text)
		}
		o.add(inline, w)
		say(unprinted)
		say(written.Notes.After.Prose())
		for _, alternative := range written.Alternatives {
			say("(")
			o.pendingRun(alternative, due, inline, like)
			say(")")
		}
		say(written.Notes.AfterVariation.Prose())
		due = turn.Next()
	}
}
