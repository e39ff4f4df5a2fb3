package chart

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

// Point is one percentage of a trend.
type Point struct {
	Percent int
	// Label goes below the point, if there is room.
	Label   string
	Pressed func()
}

const trendHeight, scaleWidth, labelHeight = 170, 34, 20

// NewTrend returns a line through some points, each with its value and in a column that can be pressed. It needs at least one.
func NewTrend(points []Point) fyne.CanvasObject {
	columns := container.New(layout.NewGridLayoutWithRows(1))
	for _, point := range points {
		columns.Add(controls.NewPressable(layout.NewSpacer(), point.Pressed))
	}
	line := newDrawing(trendHeight, func(s *shapes, size fyne.Size) { drawTrend(s, size, points) })
	return controls.Custom(fyne.NewSize(0, trendHeight), func(size fyne.Size) {
		controls.Place(columns, scaleWidth, 0, size.Width-scaleWidth, size.Height-labelHeight)
		line.Resize(size)
	}, columns, line)
}

// scaleOf spans at least 20 points, so that noise does not look like a change, and has round ends and a round middle.
func scaleOf(points []Point) (low, high int) {
	const step, leastSpan = 10, 20
	low = 100
	for _, point := range points {
		low, high = min(low, point.Percent/step*step), max(high, (point.Percent+step-1)/step*step)
	}
	low = max(0, min(low, high-leastSpan))
	return low, max(high, low+leastSpan)
}

func drawTrend(s *shapes, size fyne.Size, points []Point) {
	const radius = 3.5
	low, high := scaleOf(points)
	top, bottom, column := float32(labelHeight), size.Height-labelHeight-radius, (size.Width-scaleWidth)/float32(len(points))
	heightOf := func(percent int) float32 { return bottom - (bottom-top)*float32(percent-low)/float32(high-low) }
	place := func(i int) fyne.Position {
		return fyne.NewPos(scaleWidth+column*(float32(i)+0.5), heightOf(points[i].Percent))
	}
	for _, level := range []int{low, (low + high) / 2, high} {
		y := heightOf(level)
		s.line(fynetheme.ColorNameSeparator, 1, fyne.NewPos(scaleWidth, y), fyne.NewPos(size.Width, y))
		s.label(strconv.Itoa(level)+"%", theme.Muted, fyne.NewPos(scaleWidth/2-2, y))
	}
	for i := 1; i < len(points); i++ {
		s.line(theme.AccentText, 2, place(i-1), place(i))
	}
	labels := newAxisLabels(size)
	for i, point := range slices.Backward(points) { // from the latest, whose label matters most
		at := place(i)
		s.put(canvas.NewCircle(theme.Color(theme.AccentText)), at.X-radius, at.Y-radius, 2*radius, 2*radius)
		rise := float32(labelHeight/2 + 2)
		if neighbours := place(max(0, i-1)).Y + place(min(i+1, len(points)-1)).Y; neighbours < 2*at.Y && at.Y+labelHeight < bottom {
			rise = -rise // In a dip, the line would cross a value above the point.
		}
		s.label(strconv.Itoa(point.Percent), fynetheme.ColorNameForeground, at.SubtractXY(0, rise))
		labels.add(s, point.Label, at.X)
	}
}
