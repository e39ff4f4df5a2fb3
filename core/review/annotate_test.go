package review_test

import (
	"regexp"
	"strings"
	"testing"

	"rookery/core/board"
	"rookery/core/internal/chesstest"
	"rookery/core/pgn"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/core/search"
)

func treeFromPGN(t *testing.T, text string) (tree *record.Tree) {
	t.Helper()
	piece, err := pgn.NewSplitter(strings.NewReader(text), pgn.Encoding{}).Next()
	if err != nil {
		t.Fatal(err)
	}
	new(pgn.Parser).Parse(piece, func(game *pgn.Parsed) {
		tree = game.Tree.Clone()
		if game.Damaged() {
			t.Fatalf("%v in %s", game.Problems, text)
		}
	})
	return tree
}

func movetextOf(tree *record.Tree) string {
	_, moves, _ := strings.Cut(string(pgn.AppendTree(nil, tree)), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

func withoutMarkers(movetext string) string {
	return regexp.MustCompile(` ?\[%rookery [^]]*\]`).ReplaceAllString(movetext, "")
}

// reviewOfF6 reviews 1. e4 f6, after which White is so far ahead. Black should have played the better line.
func reviewOfF6(t *testing.T, ahead search.Centipawns, better string) *review.Review {
	t.Helper()
	evaluation := func(score search.Centipawns, ply int, moves string) review.Evaluation {
		line := search.GameOf(chesstest.Game(t, board.Standard, "", moves)).Moves[ply:]
		return review.Evaluation{Stage: review.Confirmed, Best: search.Line{Score: search.Score{Centipawns: score}, Moves: line}, SecondBest: &search.Score{}}
	}
	return &review.Review{
		Game:        chesstest.Game(t, board.Standard, "", "e4 f6"),
		Evaluations: []review.Evaluation{evaluation(20, 0, "e4"), evaluation(20, 1, "e4 "+better), evaluation(ahead, 2, "e4 f6 d4")},
	}
}

func saying(sentence string) func(review.MoveReview) string {
	return func(review.MoveReview) string { return sentence }
}

func TestAnnotatingKeepsWhatIsWritten(t *testing.T) {
	for _, c := range []struct {
		ahead      search.Centipawns
		game, want string
	}{
		{30, "1. e4 f6 *", "1. e4 {[%eval 0.2]} 1... f6 {[%eval 0.3]} *"},
		{100, "1. e4 f6 *", "1. e4 {[%eval 0.2]} 1... f6 $6 {[%eval 1.0] Weak.} (1... e5 2. Nf3) *"},
		{151, "1. e4 f6 *", "1. e4 {[%eval 0.2]} 1... f6 $2 {[%eval 1.51] Weak.} (1... e5 2. Nf3) *"},
		{300, "1. e4 {[%clk 0:01:00] [%eval 9.9,30] Mine.} f6 $16 {Weak.} (1... c5 {Sharp.}) 2. d4 *",
			"1. e4 {[%eval 0.2] [%clk 0:01:00] Mine.} 1... f6 $4 $16 {[%eval 3.0] Weak. Weak.} (1... c5 {Sharp.}) (1... e5 2. Nf3) 2. d4 *"},
		{300, "1. e4 f6!? (1... e5 2. f4) *", "1. e4 {[%eval 0.2]} 1... f6 $5 {[%eval 3.0] Weak.} (1... e5 2. f4) *"},
		{300, "1. d4 (1. e4 f6) *", "1. d4 (1. e4 {[%eval 0.2]} 1... f6 $4 {[%eval 3.0] Weak.} (1... e5 2. Nf3)) *"},
		{300, "1. e4 c5 *", "1. e4 {[%eval 0.2]} 1... c5 *"},
		{300, `[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4 *`, "1. e4 *"},
	} {
		tree, found := treeFromPGN(t, c.game), reviewOfF6(t, c.ahead, "e5 Nf3")
		before, once := movetextOf(tree), found.Annotate(tree, saying("Weak."))
		if got := withoutMarkers(movetextOf(once)); got != c.want || movetextOf(tree) != before {
			t.Errorf("%s\ngot  %s\nwant %s", movetextOf(tree), got, c.want)
		}
		if twice := found.Annotate(treeFromPGN(t, string(pgn.AppendTree(nil, once))), saying("Weak.")); movetextOf(twice) != movetextOf(once) {
			t.Errorf("once  %s\ntwice %s", movetextOf(once), movetextOf(twice))
		}
	}
}

func TestALaterReviewReplacesOnlyWhatAnEarlierOneWrote(t *testing.T) {
	const start = "1. e4 {[%eval 0.2]} 1... f6 "
	first := movetextOf(reviewOfF6(t, 300, "e5 Nf3").Annotate(treeFromPGN(t, "1. e4 f6 {Mine.} *"), saying("It is weak.")))
	milder, unfinished := reviewOfF6(t, 100, "c5"), reviewOfF6(t, 300, "c5")
	unfinished.Evaluations[2] = review.Evaluation{}
	for name, c := range map[string]struct {
		edit  [2]string
		later *review.Review
		want  string
	}{
		"another mark":      {later: milder, want: "$6 {[%eval 1.0] Mine. 약합니다.} (1... c5) *"},
		"not bad":           {later: reviewOfF6(t, 30, "c5"), want: "{[%eval 0.3] Mine.} *"},
		"not reached yet":   {later: unfinished, want: "$4 {[%eval 3.0] Mine. It is weak.} (1... e5 2. Nf3) *"},
		"a longer comment":  {[2]string{"weak.", "weak. So it is."}, milder, "$6 {[%eval 1.0] Mine. So it is. 약합니다.} (1... c5) *"},
		"a changed comment": {[2]string{"weak", "fun"}, milder, "$6 {[%eval 1.0] Mine. It is fun. 약합니다.} (1... c5) *"},
		"a changed mark":    {[2]string{"$4", "$1"}, milder, "$1 {[%eval 1.0] Mine. 약합니다.} (1... c5) *"},
		"a longer line":     {[2]string{"Nf3", "Nf3 d6"}, milder, "$6 {[%eval 1.0] Mine. 약합니다.} (1... e5 2. Nf3 d6) (1... c5) *"},
		"a noted line":      {[2]string{"Nf3", "Nf3!"}, milder, "$6 {[%eval 1.0] Mine. 약합니다.} (1... e5 2. Nf3 $1) (1... c5) *"},
		"a branched line":   {[2]string{"Nf3", "Nf3 (2. f4)"}, milder, "$6 {[%eval 1.0] Mine. 약합니다.} (1... e5 2. Nf3 (2. f4)) (1... c5) *"},
	} {
		tree := treeFromPGN(t, strings.Replace(first, c.edit[0], c.edit[1], 1))
		if got := withoutMarkers(movetextOf(c.later.Annotate(tree, saying("약합니다.")))); got != start+c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, start+c.want)
		}
	}
}

func TestEvaluationsAreSpeltAsOnLichess(t *testing.T) {
	for want, score := range map[string]search.Score{
		"0.0": {View: board.Black}, "-0.05": {Centipawns: -5}, "-1.5": {View: board.Black, Centipawns: 150}, "10.0": {Centipawns: 1000},
		"#3": {MateIn: 3}, "#-12": {View: board.Black, MateIn: 12},
	} {
		found := reviewOfF6(t, 0, "e5")
		found.Evaluations[2].Best.Score = score
		tree := found.Annotate(record.TreeOf(found.Game), nil)
		if got := tree.Notes(found.Nodes(tree)[2]).After.Command("eval"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	mated := chesstest.Game(t, board.Standard, "", scholarsMate)
	if got := movetextOf(reviewOf(t, quickReviewer, mated, nil).Annotate(record.TreeOf(mated), nil)); !strings.Contains(got, "Nf6 $4 {[%eval #1]") || !strings.HasSuffix(got, "Qxf7# *") {
		t.Error(got)
	}
}

func TestAMissedMateIsWrittenWithoutAMark(t *testing.T) {
	const fen = "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1"
	movesOf := func(moves string) []board.Move {
		return search.GameOf(chesstest.Game(t, board.Standard, fen, moves)).Moves
	}
	found := &review.Review{Game: chesstest.Game(t, board.Standard, fen, "h3"), Evaluations: []review.Evaluation{
		{Stage: review.FirstPassDone, Best: search.Line{Score: search.Score{MateIn: 1}, Moves: movesOf("Ra8#")}},
		{Stage: review.FirstPassDone, Best: search.Line{Score: search.Score{Centipawns: 1500}, Moves: movesOf("h3 h6")[1:]}},
	}}
	tree := found.Annotate(treeFromPGN(t, `[FEN "`+fen+`"] 1. h3 *`), saying("Old words."))
	got := withoutMarkers(movetextOf(found.Annotate(tree, saying("Mate was there."))))
	if want := "1. h3 {[%eval 15.0] Mate was there.} (1. Ra8#) *"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestABetterLineDoesNotEndBeforeARecapture(t *testing.T) {
	found := reviewOfF6(t, 300, "e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 d3 d6 Bxc6 bxc6 Nc3")
	if got := movetextOf(found.Annotate(record.TreeOf(found.Game), nil)); !strings.HasSuffix(got, "7. Bxc6+ bxc6) *") {
		t.Error(got)
	}
}
