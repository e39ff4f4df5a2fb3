package movetree

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/ui/internal/app/apptest"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

// addLine adds a line after a node, and returns its nodes.
func addLine(t *testing.T, tree *record.Tree, at record.NodeID, moves string) (added []record.NodeID) {
	t.Helper()
	position := tree.Position(at)
	for san := range strings.FieldsSeq(moves) {
		played, err := board.NoMove, error(nil)
		if san != "--" {
			played, err = position.ParseSAN(san)
		}
		apptest.Must(t, err)
		record.Advance(position, played)
		at = tree.AddUnchecked(at, played)
		added = append(added, at)
	}
	return added
}

// linesOf gives each line of a page, with a bar for each level. Every letter is 10 wide.
func linesOf(tree *record.Tree, width float32) (lines []string) {
	for _, l := range typeset(outline(tree), tree.Size(), width, func(rune) float32 { return 10 }).lines {
		var words []string
		for _, w := range l.words {
			words = append(words, w.before+w.text+w.after)
		}
		lines = append(lines, strings.Repeat("|", l.depth)+strings.Join(words, " "))
	}
	return lines
}

func TestVariationsAndCommentsInterruptTheMainLine(t *testing.T) {
	tree := record.NewTree(board.Start(board.Standard))
	main := addLine(t, tree, record.Root, "e4 c5 Nf3 d6")
	side := addLine(t, tree, record.Root, "d4 d5 c4 -- Nc3")
	addLine(t, tree, side[0], "Nf6")
	tree.SetNotes(record.Root, record.Notes{After: "**Intro**"})
	tree.SetNotes(side[0], record.Notes{Before: "Or"})
	tree.SetNotes(side[2], record.Notes{After: "gambit", NAGs: []record.NAG{14, record.Good, 200}})
	tree.SetNotes(main[2], record.Notes{After: "[%clk 0:01:00]"})
	want := []string{
		"**Intro**", "1. e4", "|Or 1. d4 d5", "||1… Nf6", "|2. c4!⩲ [$200] gambit 2… -- 3. Nc3", "1. … c5", "2. Nf3 d6",
	}
	if got := linesOf(tree, 1000); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestProseWrapsAndEvenALongWordFits(t *testing.T) {
	tree := record.NewTree(board.Start(board.Standard))
	tree.SetNotes(record.Root, record.Notes{After: "one two three 가나다라마바사아자차카타"})
	if got, want := linesOf(tree, 112), []string{"one two", "three", "가나다라마바사아자차", "카타"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestProseKeepsItsLinesAndItsPlace(t *testing.T) {
	tree := record.NewTree(board.Start(board.Standard))
	main := addLine(t, tree, record.Root, "e4 e5 Nf3")
	first, second := addLine(t, tree, main[0], "c5"), addLine(t, tree, main[0], "e6")
	tree.SetNotes(record.Root, record.Notes{After: "First.\n\nPlan:\n- develop"})
	tree.SetNotes(first[0], record.Notes{AfterVariation: "or"})
	tree.SetNotes(second[0], record.Notes{After: "Solid.\nSlow."})
	tree.SetNotes(main[1], record.Notes{AfterVariation: "White attacks with"})
	want := []string{"First.", "", "Plan:", "- develop", "1. e4 e5", "|1… c5", "or", "|1… e6 Solid.", "|Slow.", "White attacks with", "2. Nf3"}
	if got := linesOf(tree, 1000); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALongGameDrawsOnlyWhatIsInSightAndTakesClicks(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	tree := record.NewTree(board.Start(board.Standard))
	nodes := addLine(t, tree, record.Root, strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 2000)+"e4")
	last, list := nodes[len(nodes)-1], New()
	test.NewTempWindow(t, list).Resize(fyne.NewSize(260, 300))
	list.Set(tree, last)

	drawn := uitest.VisibleIn[*canvas.Text](list)
	if len(drawn) == 0 || len(drawn) > 50 || drawn[len(drawn)-1].Text != "e4" {
		t.Fatalf("%d words are drawn, or the current move is not the last of them", len(drawn))
	}
	var picked, asked record.NodeID
	list.OnPicked, list.OnMenu = func(id record.NodeID) { picked = id }, func(id record.NodeID, _ fyne.Position) { asked = id }
	over := fyne.PointEvent{Position: drawn[len(drawn)-1].Position().AddXY(2, 2)}
	list.pageView.MouseDown(&desktop.MouseEvent{PointEvent: over, Button: desktop.MouseButtonPrimary})
	list.pageView.TappedSecondary(&over)
	if picked != last || asked != last {
		t.Errorf("the clicks went to %d and %d, want %d", picked, asked, last)
	}
	list.Set(tree, record.Root)
	if uitest.VisibleIn[*canvas.Text](list)[0].Text != "1." {
		t.Error("the list did not go back to the top")
	}
}
