package review

import (
	"regexp"
	"strings"

	"rookery/core/record"
)

// siteVerdict is what Lichess's analysis writes at a bad move: the scores, the verdict and the best move.
var siteVerdict = regexp.MustCompile(`\s*(\([^()]+→[^()]+\)\s+)?(Inaccuracy|Mistake|Blunder|Checkmate is now unavoidable|` +
	`Lost forced checkmate sequence|Not the best checkmate sequence)\.\s+(\S+)\s+was\s+best\.`)

var verdictNAGs = map[string]record.NAG{"Inaccuracy": record.Dubious, "Mistake": record.Mistake, "Blunder": record.Blunder}

// removeSiteAnalysis removes that sentence from a move, with its mark and its line. A mark
// that the player has changed stays, and so does a line that has notes or branches.
func removeSiteAnalysis(tree *record.Tree, node record.NodeID, original *record.Tree) {
	notes := tree.Notes(node)
	if !strings.Contains(string(notes.After), "best.") {
		return
	}
	parts := siteVerdict.FindStringSubmatch(string(notes.After))
	// With no scores anywhere, a person may have written the same words.
	if parts == nil || parts[1] == "" && evalOnly(original.Notes(node).After) == "" {
		return
	}
	notes.After = record.Comment(strings.TrimSpace(strings.Replace(string(notes.After), parts[0], "", 1)))
	given := notes.Judgement()
	if named, known := verdictNAGs[parts[2]]; given == named || !known && given.IsBad() {
		notes = notes.WithJudgement(0)
	}
	tree.SetNotes(node, notes)
	if line, found := findPlainLine(tree, node, func(line plainLine) bool {
		best, err := tree.Position(tree.Parent(node)).ParseSAN(parts[3])
		return err == nil && line.moves[0] == best && tree.Notes(line.last).Empty()
	}); found {
		line.delete(tree)
	}
}
