package reviewview

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestTheMovesNeverGetLessThanALine(t *testing.T) {
	test.NewTempApp(t)
	compact := NewCompact(Actions{})
	for height := float32(0); height < 400; height++ {
		compact.Show(ViewModel{Finished: true})
		top, bottom := compact.LayoutAround(260, 0, height)
		if moves := bottom - top; moves < moveRowHeight && (moves != 0 || compact.graph.Visible()) {
			t.Fatalf("of %v, the moves get %v, and the graph shows: %v", height, moves, compact.graph.Visible())
		}
	}
	if !compact.graph.Visible() || !compact.stats.content.Visible() {
		t.Error("a tall column lacks the graph or the statistics")
	}
}
