package record

import (
	"encoding/binary"
	"math"

	"rookery/core/board"
)

// Pending runs are stored as a list of each node's number plus one and its runs, which
// ends with a zero. Runs are a count, and each a count of its moves. A move is its text, its
// last legal form, its side plus one or else 0, its three comments, its NAGs and its runs.

// maxPendingDepth bounds the recursion on damaged data. No game nests its variations so deep.
const maxPendingDepth = 10_000

func (t *Tree) appendPending(data []byte) []byte {
	for id := range NodeID(len(t.nodes)) {
		if pending := t.Notes(id).Pending; len(pending) > 0 {
			data = appendRuns(binary.AppendUvarint(data, uint64(id+1)), pending)
		}
	}
	return data
}

func appendRuns(data []byte, runs []Run) []byte {
	data = binary.AppendUvarint(data, uint64(len(runs)))
	for _, run := range runs {
		data = binary.AppendUvarint(data, uint64(len(run)))
		for _, w := range run {
			var side byte
			if w.HasSide {
				side = byte(w.Side) + 1
			}
			data = append(binary.AppendUvarint(appendText(data, w.Text), uint64(w.Move)), side)
			for _, comment := range [...]Comment{w.Notes.Before, w.Notes.After, w.Notes.AfterVariation} {
				data = appendText(data, string(comment))
			}
			data = appendRuns(appendNAGs(data, w.Notes.NAGs), w.Alternatives)
		}
	}
	return data
}

func (d *decoder) runs(depth int) (runs []Run) {
	d.failed = d.failed || depth > maxPendingDepth
	for count := d.number(len(d.rest)); count > 0 && !d.failed; count-- {
		var run Run
		for moves := d.number(len(d.rest)); moves > 0 && !d.failed; moves-- {
			w := Written{Text: d.text(), Move: board.Move(d.number(math.MaxUint16 + 1))}
			if side := d.number(int(board.Black) + 2); side > 0 {
				w.Side, w.HasSide = board.Color(side-1), true
			}
			w.Notes = Notes{Before: Comment(d.text()), After: Comment(d.text()), AfterVariation: Comment(d.text()), NAGs: d.nags()}
			w.Alternatives = d.runs(depth + 1)
			run = append(run, w)
		}
		d.failed = d.failed || len(run) == 0
		runs = append(runs, run)
	}
	return runs
}
