package text

import (
	"testing"

	"rookery/core/online"
)

func TestEveryProblemOfAFetchHasItsOwnSentence(t *testing.T) {
	said := map[string]bool{}
	for _, problem := range constantsOf[online.Problem](t, "core/online", "Problem") {
		words := FetchFailure(&online.Error{Site: online.Lichess, Problem: problem, Text: "502"})
		if !isSentence(words) || said[words] {
			t.Errorf("%q gives %q", problem, words)
		}
		said[words] = true
	}
}
