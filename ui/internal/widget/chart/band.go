package chart

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/theme"
)

// Estimate is a value that may be off by a margin either way.
type Estimate struct {
	Value, Margin int
	// Label goes below it, if there is room.
	Label string
}

// NewBand returns a line through two or more estimates, over a band as wide as their margins.
func NewBand(estimates []Estimate) fyne.CanvasObject {
	return newDrawing(trendHeight, func(s *shapes, size fyne.Size) { drawBand(s, size, estimates) })
}

// bandScale has round ends, and a round step between at most seven lines.
func bandScale(estimates []Estimate) (low, high, step int) {
	low, high = math.MaxInt, 0
	for _, e := range estimates {
		low, high = min(low, max(0, e.Value-e.Margin)), max(high, e.Value+e.Margin)
	}
	for step = 50; (high+step-1)/step-low/step > 6; {
		step *= 2
	}
	return low / step * step, (high + step - 1) / step * step, step
}

func drawBand(s *shapes, size fyne.Size, estimates []Estimate) {
	const left, radius, mostPoints = 42, 3.5, 40
	low, high, step := bandScale(estimates)
	top, bottom, width := float32(labelHeight/2), size.Height-labelHeight-radius, size.Width-left-radius
	heightOf := func(value float32) float32 {
		return bottom - (bottom-top)*(max(0, value)-float32(low))/float32(high-low)
	}
	place := func(i int) fyne.Position {
		return fyne.NewPos(left+width*float32(i)/float32(len(estimates)-1), heightOf(float32(estimates[i].Value)))
	}
	ink := color.NRGBAModel.Convert(theme.Color(theme.AccentText)).(color.NRGBA) //nolint:forcetypeassert // The model gives no other type.
	ink.A = 40
	band := canvas.NewRasterWithPixels(func(x, y, w, h int) color.Color {
		at := float32(x) / float32(w) * float32(len(estimates)-1)
		a, b, part := estimates[int(at)], estimates[int(at)+1], at-float32(int(at))
		value, margin := float32(a.Value)+part*float32(b.Value-a.Value), float32(a.Margin)+part*float32(b.Margin-a.Margin)
		if level := float32(high) - float32(y)/float32(h)*float32(high-low); level > value+margin || level < value-margin {
			return color.NRGBA{}
		}
		return ink
	})
	s.put(band, left, top, width, bottom-top)
	for level := low; level <= high; level += step {
		y := heightOf(float32(level))
		s.line(fynetheme.ColorNameSeparator, 1, fyne.NewPos(left, y), fyne.NewPos(left+width, y))
		s.label(strconv.Itoa(level), theme.Muted, fyne.NewPos(left/2-4, y))
	}
	// More than one segment for every few units would not show.
	for last, stride := len(estimates)-1, 1+3*len(estimates)/max(1, int(width)); last > 0; last -= stride {
		s.line(theme.AccentText, 2, place(max(0, last-stride)), place(last))
	}
	labels := newAxisLabels(size)
	for i, e := range slices.Backward(estimates) {
		at := place(i)
		if len(estimates) <= mostPoints || i == len(estimates)-1 {
			s.put(canvas.NewCircle(theme.Color(theme.AccentText)), at.X-radius, at.Y-radius, 2*radius, 2*radius)
		}
		labels.add(s, e.Label, at.X)
	}
}
