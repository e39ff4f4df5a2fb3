package review

import (
	"regexp"
	"strings"

	"rookery/core/record"
)

// signature tells a reader, and a later review in any language, which sentences are
// the review's. It is exported in PGN comments, so it never changes.
const signature = "Rookery"

var signedSentence = regexp.MustCompile(`\s*` + signature + `:\s+"[^"]*"`)

// Sign returns a copy of a tree in which the markers that Annotate wrote have given way to
// something that a person can read: each sentence is quoted under the program's name, and each
// line ends with its evaluation. What the player has changed is theirs, and is not signed.
func Sign(tree *record.Tree) *record.Tree {
	tree = tree.Clone()
	for node := range record.NodeID(tree.Size()) {
		notes := tree.Notes(node)
		if !tree.Has(node) || !strings.Contains(string(notes.After), "[%"+markerCommand) {
			continue
		}
		added, found := markerOf(notes.After)
		before, sentence, after := added.cutSentence(notes.After.WithCommand(markerCommand, ""))
		if sentence != "" {
			gap := " "
			if record.Comment(before).Prose() != "" {
				gap = "\n"
			}
			sentence = gap + signature + `: "` + strings.ReplaceAll(strings.TrimSpace(sentence), `"`, "'") + `"`
		}
		notes.After = record.Comment(strings.TrimSpace(before + sentence + after))
		tree.SetNotes(node, notes)
		if line, there := added.findLine(tree, node); found && there {
			tree.SetNotes(line.last, record.Notes{After: evalOnly(tree.Notes(tree.Parent(node)).After)})
		}
	}
	return tree
}

// evalOnly returns a comment's evaluation alone, or "".
func evalOnly(comment record.Comment) record.Comment {
	return record.Comment("").WithCommand(evalCommand, comment.Command(evalCommand))
}

// removeSigned removes a move's signed sentence and the line that goes with it. The move's
// mark goes too if it is the one that the original's evaluations give.
func removeSigned(tree *record.Tree, node record.NodeID, original *record.Tree) {
	notes, parent := tree.Notes(node), tree.Parent(node)
	if !strings.Contains(string(notes.After), signature) {
		return
	}
	sentence := signedSentence.FindString(string(notes.After))
	if sentence == "" {
		return
	}
	notes.After = record.Comment(strings.TrimSpace(signedSentence.ReplaceAllString(string(notes.After), "")))
	if hasImpliedMark(original, node) {
		notes = notes.WithJudgement(0)
	}
	tree.SetNotes(node, notes)
	if line, found := findPlainLine(original, node, func(line plainLine) bool {
		end := original.Notes(line.last)
		if evalOnly(original.Notes(parent).After) == "" { // The start has no evaluation to end a line with.
			return end.Empty() && strings.Contains(sentence, original.Position(parent).SAN(line.moves[0]))
		}
		return end.After != "" && end.After == evalOnly(end.After) && end.With(record.AfterMove, "").Empty()
	}); found && tree.Has(line.first) {
		line.delete(tree)
	}
}

// hasImpliedMark reports whether a move has the bad mark that the evaluations before and after it give.
func hasImpliedMark(tree *record.Tree, node record.NodeID) bool {
	nag, parent := tree.Notes(node).Judgement(), tree.Parent(node)
	if !nag.IsBad() {
		return false
	}
	before, knownBefore := parseEval(tree.Notes(parent).After)
	after, knownAfter := parseEval(tree.Notes(node).After)
	if !knownBefore && parent == record.Root {
		return knownAfter // A review does not write the score of the start.
	}
	return knownBefore && knownAfter && markNAGs[MarkOf(before, after, tree.Position(parent).Turn())] == nag
}

// WithoutImpliedMarks returns a copy of a tree without the bad marks that say no more than its evaluations do.
func WithoutImpliedMarks(original *record.Tree) *record.Tree {
	tree := original.Clone()
	for node := range record.NodeID(tree.Size()) {
		if tree.Has(node) && hasImpliedMark(original, node) {
			tree.SetNotes(node, tree.Notes(node).WithJudgement(0))
		}
	}
	return tree
}
