package fold_test

import (
	"strings"
	"testing"

	"rookery/core/internal/fold"
)

func TestCaseAccentsAndStrokesAreDropped(t *testing.T) {
	for text, want := range map[string]string{
		"TAL,Mikhail":   "talmikhail",
		", Réti,  Rosa": "retirosa",
		"Łódź":          "lodz",
		"HØI":           "hoi",
		"Weiß":          "weiss",
	} {
		if got := fold.Name(text); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestASyllableMatchesWhileItIsTyped(t *testing.T) {
	if name, typed := fold.Text("김하늘"), fold.Text("김하느"); !strings.HasPrefix(name, typed) {
		t.Errorf("%+q does not begin with %+q", name, typed)
	}
}
