package review_test

import (
	"strings"
	"testing"

	"rookery/core/pgn"
	"rookery/core/review"
)

const signedF6 = `1. e4 {[%eval 0.2]} 1... f6 $4 {[%eval 3.0] Mine. Rookery: "It is weak."} (1... e5 2. Nf3 {[%eval 0.2]}) *`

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
		"unchanged":        {want: "$6 {[%eval 1.0] Mine. " + later + " (1... c5 {[%eval 0.2]}) *"},
		"a longer comment": {[2]string{`weak."`, `weak." So "it" is.`}, `$6 {[%eval 1.0] Mine. So "it" is. ` + later + " (1... c5 {[%eval 0.2]}) *"},
		"a changed mark":   {[2]string{"$4", "$2"}, "$2 {[%eval 1.0] Mine. " + later + " (1... c5 {[%eval 0.2]}) *"},
		"a longer line":    {[2]string{"]})", "]} d6)"}, "$6 {[%eval 1.0] Mine. " + later + " (1... e5 2. Nf3 {[%eval 0.2]} 2... d6) (1... c5 {[%eval 0.2]}) *"},
		"one's own line":   {[2]string{" {[%eval 0.2]})", ")"}, "$6 {[%eval 1.0] Mine. " + later + " (1... e5 2. Nf3) (1... c5 {[%eval 0.2]}) *"},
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

func TestTheSentenceStartsALineAfterThePlayersComment(t *testing.T) {
	found := reviewOfF6(t, 300, "e5 Nf3")
	tree := review.Sign(found.Annotate(treeFromPGN(t, "1. e4 f6 {wow} *"), saying("It is weak.")))
	again := treeFromPGN(t, string(pgn.AppendTree(nil, tree)))
	if got := again.Notes(found.Nodes(again)[2]).After.Prose(); got != "wow\nRookery: \"It is weak.\"" {
		t.Errorf("%q", got)
	}
}

func TestTheLineOfAFirstMoveIsKnownByItsSentence(t *testing.T) {
	tree := treeFromPGN(t, `1. g4 $6 {[%eval -1.0] Rookery: "Better was 1.e4."} (1. d4) (1. e4 e5) *`)
	if got := movetextOf(review.Strip(tree)); got != "1. g4 (1. d4) *" {
		t.Error(got)
	}
}

func TestStrippingLeavesOutASitesAnalysis(t *testing.T) {
	for game, want := range map[string]string{
		"1. e4 h6?! { (-0.47 → 0.58) Inaccuracy. a5 was best. } { [%eval 0.58] [%clk 0:01:00] } (1... a5 2. d4) *": "1. e4 h6 {[%clk 0:01:00]} *",
		"1. e4 h6?? { (0.2 → Mate in 3) Checkmate is now unavoidable. a5 was best. Ouch. } (1... c5) (1... a5) *":  "1. e4 h6 {Ouch.} (1... c5) *",
		"1. e4 h6!? { [%eval 0.58] Mistake. a5 was best. } (1... a5 {Mine.}) *":                                    "1. e4 h6 $5 (1... a5 {Mine.}) *",
		"1. e4 h6? {Mistake. a5 was best.} (1... a5) *":                                                            "1. e4 h6 $2 {Mistake. a5 was best.} (1... a5) *",
	} {
		if got := movetextOf(review.Strip(treeFromPGN(t, game))); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
