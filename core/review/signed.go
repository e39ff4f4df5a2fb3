package review

import (
	"regexp"
	"slices"
	"strings"

	"rookery/core/record"
)

// signature tells a reader, and a later review in any language, which sentences and lines are
// the review's. It is exported in PGN comments, so it never changes.
const signature = "Rookery"

var signedSentence = regexp.MustCompile(`\s*` + signature + `:\s+"[^"]*"`)

// Sign returns a copy of a tree in which the markers that Annotate wrote have given way to
// something that a person can read: each sentence is quoted under the program's name, and each
// line ends with that name. What the player has changed is theirs, and is not signed.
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
			sentence = " " + signature + `: "` + strings.ReplaceAll(strings.TrimSpace(sentence), `"`, "'") + `"`
		}
		notes.After = record.Comment(strings.TrimSpace(before + sentence + after))
		tree.SetNotes(node, notes)
		if line, there := added.findLine(tree, node); found && there {
			tree.SetNotes(line.last, record.Notes{After: signature})
		}
	}
	return tree
}

// removeSigned removes a move's signed sentence and line. The move's mark goes with the
// sentence if it is the one that the original's evaluations give.
func removeSigned(tree *record.Tree, node record.NodeID, original *record.Tree) {
	if notes := tree.Notes(node); strings.Contains(string(notes.After), signature) && signedSentence.MatchString(string(notes.After)) {
		notes.After = record.Comment(strings.TrimSpace(signedSentence.ReplaceAllString(string(notes.After), "")))
		if hasImpliedMark(original, node) {
			notes = notes.WithJudgement(0)
		}
		tree.SetNotes(node, notes)
	}
	if line, found := findPlainLine(tree, node, func(line plainLine) bool {
		notes := tree.Notes(line.last)
		signed := notes.After == signature
		notes.After = ""
		return signed && notes.Empty()
	}); found {
		line.delete(tree)
	}
}

// hasImpliedMark reports whether a move has the bad mark that the evaluations before and after it give.
func hasImpliedMark(tree *record.Tree, node record.NodeID) bool {
	nag, parent := tree.Notes(node).Judgement(), tree.Parent(node)
	if !slices.Contains([]record.NAG{record.Dubious, record.Mistake, record.Blunder}, nag) {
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
