package chart

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"rookery/ui/internal/theme"
	"rookery/ui/internal/uitest"
)

func TestTheScaleHoldsEveryPointAndIsNeverNarrow(t *testing.T) {
	for points, want := range map[[2]int][2]int{{84, 86}: {70, 90}, {100, 100}: {80, 100}, {0, 0}: {0, 20}, {5, 95}: {0, 100}} {
		if low, high := scaleOf([]Point{{Percent: points[0]}, {Percent: points[1]}}); [2]int{low, high} != want {
			t.Errorf("%v are drawn from %d to %d, want %v", points, low, high, want)
		}
	}
}

func TestAStackShowsTheLabelsThatFit(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.New())
	bar := NewStack(Segment{60, "+60", theme.Won}, Segment{0, "=0", theme.Drawn}, Segment{1, "=1", theme.Drawn}, Segment{39, "−39", theme.Lost})
	bar.Resize(fyne.NewSize(200, barHeight))
	var labels []string
	for _, label := range uitest.VisibleIn[*canvas.Text](bar) {
		labels = append(labels, label.Text)
	}
	if boxes := uitest.VisibleIn[*canvas.Rectangle](bar); len(boxes) != 3 || boxes[1].Position().X != 120 || !slices.Equal(labels, []string{"+60", "−39"}) {
		t.Errorf("%d boxes are labelled %q", len(boxes), labels)
	}
}
