package review_test

import (
	"strings"
	"testing"

	"rookery/core/review"
)

const signedF6 = `1. e4 {[%eval 0.2]} 1... f6 $4 {[%eval 3.0] Mine. Rookery: "It is weak."} (1... e5 2. Nf3 {Rookery}) *`

func TestSigningReplacesTheMarkers(t *testing.T) {
	marked := movetextOf(reviewOfF6(t, 300, "e5 Nf3").Annotate(treeFromPGN(t, "1. e4 f6 {Mine.} *"), saying("It is weak.")))
	edited := strings.NewReplacer("weak", "fun", "Nf3", "Nf3 d6").Replace(marked)
	for game, want := range map[string]string{
		marked:   signedF6,
		signedF6: signedF6,
		edited:   "1. e4 {[%eval 0.2]} 1... f6 $4 {[%eval 3.0] Mine. It is fun.} (1... e5 2. Nf3 d6) *",
		"{[%rookery 4,1,0,0]} 1. e4 {[%rookery junk]} *": "1. e4 *",
	} {
		if got := movetextOf(review.Sign(treeFromPGN(t, game))); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestALaterReviewReplacesOnlyWhatIsSigned(t *testing.T) {
	const start, later = "1. e4 {[%eval 0.2]} 1... f6 ", `Rookery: "약합니다."}`
	for name, c := range map[string]struct {
		edit [2]string
		want string
	}{
		"unchanged":        {want: "$6 {[%eval 1.0] Mine. " + later + " (1... c5 {Rookery}) *"},
		"a longer comment": {[2]string{`weak."`, `weak." So "it" is.`}, `$6 {[%eval 1.0] Mine. So "it" is. ` + later + " (1... c5 {Rookery}) *"},
		"a changed mark":   {[2]string{"$4", "$2"}, "$2 {[%eval 1.0] Mine. " + later + " (1... c5 {Rookery}) *"},
		"a longer line":    {[2]string{"{Rookery}", "{Rookery} d6"}, "$6 {[%eval 1.0] Mine. " + later + " (1... e5 2. Nf3 {Rookery} 2... d6) (1... c5 {Rookery}) *"},
		"one's own line":   {[2]string{" {Rookery}", ""}, "$6 {[%eval 1.0] Mine. " + later + " (1... e5 2. Nf3) (1... c5 {Rookery}) *"},
	} {
		tree := treeFromPGN(t, strings.Replace(signedF6, c.edit[0], c.edit[1], 1))
		if got := movetextOf(review.Sign(reviewOfF6(t, 100, "c5").Annotate(tree, saying("약합니다.")))); got != start+c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, start+c.want)
		}
	}
	if got := movetextOf(review.Strip(treeFromPGN(t, signedF6))); got != "1. e4 f6 {Mine.} *" {
		t.Errorf("stripped: %s", got)
	}
}
