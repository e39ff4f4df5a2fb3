package pgn

import (
	"strconv"

	"rookery/core/board"
	"rookery/core/record"
)

// pendingText writes moves that are not legal as the text of a comment, since no
// program would take them as moves. ReadMoves reads that text.
func pendingText(runs []record.Run, position *board.Position) record.Comment {
	var text []byte
	for _, run := range runs {
		if len(text) == 0 {
			text = appendRun(text, run, record.TurnOf(position))
		} else {
			text = appendVariation(text, run, record.TurnOf(position))
		}
	}
	return record.Comment(text)
}

func appendVariation(text []byte, run record.Run, due record.Turn) []byte {
	return appendWords(text, "("+string(appendRun(nil, run, due))+")")
}

func appendRun(text []byte, run record.Run, due record.Turn) []byte {
	comment := func(words record.Comment) {
		if words != "" {
			text = appendWords(text, "{"+string(words)+"}")
		}
	}
	for i, w := range run {
		turn := due.For(w)
		comment(w.Notes.Before)
		if i == 0 || turn != due || turn.Side == board.White || len(run[i-1].Alternatives) > 0 {
			text = appendWords(text, turn.String())
		}
		text = appendWords(text, w.Text)
		for _, nag := range w.Notes.NAGs {
			text = appendWords(text, "$"+strconv.Itoa(int(nag)))
		}
		comment(w.Notes.After)
		for _, alternative := range w.Alternatives {
			text = appendVariation(text, alternative, due)
		}
		comment(w.Notes.AfterVariation)
		due = turn.Next()
	}
	return text
}
