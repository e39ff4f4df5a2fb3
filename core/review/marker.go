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

func markerOf(comment record.Comment) (m marker, found bool) {
	written := comment.Command(markerCommand)
	if written == "" {
		return m, false
	}
	_, err := fmt.Sscanf(written, markerFormat, &m.nag, &m.words, &m.sentence, &m.line)
	return m, err == nil
}

// removeAnnotation removes what an earlier review added to a move. The original is the
// tree as it was before any of its evaluations were changed.
func removeAnnotation(tree *record.Tree, node record.NodeID, original *record.Tree) {
	removeSigned(tree, node, original)
	notes := tree.Notes(node)
	added, found := markerOf(notes.After)
	if !found {
		return
	}
	notes.NAGs = slices.DeleteFunc(slices.Clone(notes.NAGs), func(nag record.NAG) bool { return nag.Judges() && nag == added.nag })
	before, _, after := added.cutSentence(notes.After.WithCommand(markerCommand, ""))
	notes.After = record.Comment(strings.TrimSpace(before + after))
	tree.SetNotes(node, notes)
	if line, found := added.findLine(tree, node); found {
		line.delete(tree)
	}
}

// cutSentence splits a comment round the review's sentence, which takes the space before it
// along. If the sentence is not there, all is before it.
func (m marker) cutSentence(comment record.Comment) (before, sentence, after string) {
	const longestSentence = 500 // The length comes from a file, and the search below is proportional to it.
	text := string(comment)
	if m.words <= 0 || m.words > longestSentence {
		return text, "", ""
	}
	words := strings.Fields(text)
	// ends[i] is where the first i words end.
	ends := make([]int, len(words)+1)
	for i, word := range words {
		ends[i+1] = ends[i] + strings.Index(text[ends[i]:], word) + len(word)
	}
	for at := len(words) - m.words; at >= 0; at-- {
		if crcOfWords(words[at:at+m.words]) == m.sentence {
			return text[:ends[at]], text[ends[at]:ends[at+m.words]], text[ends[at+m.words]:]
		}
	}
	return text, "", ""
}

func (m marker) findLine(tree *record.Tree, node record.NodeID) (plainLine, bool) {
	return findPlainLine(tree, node, func(line plainLine) bool {
		return tree.Notes(line.last).Empty() && crcOfMoves(line.moves) == m.line
	})
}

// plainLine is a variation with no branches, and no notes before its last move.
type plainLine struct {
	first, last record.NodeID
	moves       []board.Move
}

// findPlainLine looks among the alternatives that follow a move. A review adds its line
// there, so one that comes before the move has been promoted by the player.
func findPlainLine(tree *record.Tree, node record.NodeID, wanted func(plainLine) bool) (plainLine, bool) {
	siblings := slices.Collect(tree.Children(tree.Parent(node)))
	for _, first := range siblings[slices.Index(siblings, node)+1:] {
		if line, plain := plainLineFrom(tree, first); plain && wanted(line) {
			return line, true
		}
	}
	return plainLine{}, false
}

func plainLineFrom(tree *record.Tree, first record.NodeID) (plainLine, bool) {
	line := plainLine{first: first}
	for node := first; node != record.Root; node = tree.Next(node) {
		if tree.Next(node) != record.Root && !tree.Notes(node).Empty() || len(slices.Collect(tree.Children(node))) > 1 {
			return plainLine{}, false
		}
		line.last, line.moves = node, append(line.moves, tree.Move(node))
	}
	return line, true
}

func (line plainLine) delete(tree *record.Tree) {
	_ = record.Editor{Tree: tree}.Delete(line.first) // It refuses only the root and played lines.
}
