package review

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"rookery/core/board"
	"rookery/core/record"
)

// The marker is exported as a command in a PGN comment, so its format never changes.
const (
	markerCommand = "rookery"
	markerFormat  = "%d,%d,%x,%x"
)

// marker records what Annotate added to a move, so that a later review, by any engine
// and in any language, can remove exactly that. What the player has edited since no
// longer matches the checksums, and stays.
type marker struct {
	// nag is zero if the move had been judged already, or earned no mark.
	nag record.NAG
	// words is the length of the sentence.
	words          int
	sentence, line crc
}

func (m marker) String() string {
	return fmt.Sprintf("[%%"+markerCommand+" "+markerFormat+"]", m.nag, m.words, m.sentence, m.line)
}

type crc uint32

func crcOfWords(words []string) crc {
	return crc(crc32.ChecksumIEEE([]byte(strings.Join(words, " "))))
}

func crcOfMoves(moves []board.Move) crc {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = move.Request().String()
	}
	return crcOfWords(words)
}

// removeAnnotation removes what an earlier review added to a move.
func removeAnnotation(tree *record.Tree, node record.NodeID) {
	notes := tree.Notes(node)
	var added marker
	if _, err := fmt.Sscanf(notes.After.Command(markerCommand), markerFormat, &added.nag, &added.words, &added.sentence, &added.line); err != nil {
		return
	}
	notes.NAGs = slices.DeleteFunc(slices.Clone(notes.NAGs), func(nag record.NAG) bool { return nag.Judges() && nag == added.nag })
	notes.After = added.withoutSentence(notes.After.WithCommand(markerCommand, ""))
	tree.SetNotes(node, notes)

	// The variation was added after the move played. If it now comes before it, the player promoted it.
	siblings := slices.Collect(tree.Children(tree.Parent(node)))
	for _, first := range siblings[slices.Index(siblings, node)+1:] {
		if moves, bare := bareLine(tree, first); bare && crcOfMoves(moves) == added.line {
			_ = record.Editor{Tree: tree}.Delete(first) // It refuses only the root and played lines.
			return
		}
	}
}

// withoutSentence removes the review's sentence, and keeps the layout of the rest of the comment.
func (m marker) withoutSentence(comment record.Comment) record.Comment {
	const longestSentence = 500 // The length comes from a file, and the search below is proportional to it.
	if m.words <= 0 || m.words > longestSentence {
		return comment
	}
	text := string(comment)
	words := strings.Fields(text)
	// ends[i] is where the first i words end.
	ends := make([]int, len(words)+1)
	for i, word := range words {
		ends[i+1] = ends[i] + strings.Index(text[ends[i]:], word) + len(word)
	}
	for at := len(words) - m.words; at >= 0; at-- {
		if crcOfWords(words[at:at+m.words]) == m.sentence {
			return record.Comment(strings.TrimSpace(text[:ends[at]] + text[ends[at+m.words]:]))
		}
	}
	return comment
}

// bareLine returns the moves from a node on, and false if they have notes or branches.
func bareLine(tree *record.Tree, first record.NodeID) ([]board.Move, bool) {
	var moves []board.Move
	for node := first; node != record.Root; node = tree.Next(node) {
		if !tree.Notes(node).Empty() || len(slices.Collect(tree.Children(node))) > 1 {
			return nil, false
		}
		moves = append(moves, tree.Move(node))
	}
	return moves, true
}
