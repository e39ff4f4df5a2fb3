package text

import (
	"strings"
	"testing"

	"rookery/core/record"
)

func TestEveryStandardMarkHasAMeaning(t *testing.T) {
	for nag := record.NAG(1); nag != 0; nag++ {
		if (nag <= record.Novelty || nag.Symbol() != "") && strings.HasPrefix(Meaning(nag), "$") {
			t.Errorf("$%d has no meaning", nag)
		}
	}
	if attack, unknown := Meaning(record.Attack+1), Meaning(200); attack != "Black: attack" || unknown != "$200" {
		t.Errorf("got %q and %q", attack, unknown)
	}
}
