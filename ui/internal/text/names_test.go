package text

import (
	"strings"
	"testing"

	"rookery/core/board"
)

// These keys are computed, so the search for literal keys cannot see them.
func TestEverySideKindAndRuleSetHasWords(t *testing.T) {
	names := []string{Side(board.White), Side(board.Black)}
	for kind := board.Pawn; kind <= board.King; kind++ {
		names = append(names, Kind(kind))
	}
	for _, rules := range board.AllRules() {
		names = append(names, Rules(rules))
		if summary := RulesSummary(rules); !isSentence(summary) {
			t.Errorf("%v: got the summary %q", rules, summary)
		}
	}
	for _, name := range names {
		if name == "" || strings.Contains(name, ".") {
			t.Errorf("got the name %q", name)
		}
	}
}
