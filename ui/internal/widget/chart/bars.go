package chart

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/ui/internal/theme"
)

const barHeight = 18

// Segment is one part of a stacked bar.
type Segment struct {
	Count int
	Label string
	Fill  fyne.ThemeColorName
}

// NewStack returns a bar that its segments share by their counts. A label is left out where it does not fit.
func NewStack(segments ...Segment) fyne.CanvasObject {
	total := 0
	for _, segment := range segments {
		total += segment.Count
	}
	return newDrawing(barHeight, func(s *shapes, size fyne.Size) {
		const gap = 1
		var x float32
		for _, segment := range segments {
			if segment.Count == 0 {
				continue
			}
			width := size.Width * float32(segment.Count) / float32(total)
			s.box(segment.Fill, x, 0, max(gap, width-gap), size.Height)
			if widthOf(segment.Label)+2*gap < width {
				s.label(segment.Label, theme.OnChart, fyne.NewPos(x+width/2, size.Height/2))
			}
			x += width
		}
	})
}

// NewBar returns a bar that is filled to a share, from 0 to 1, with an upright mark at each of some other shares.
func NewBar(fill fyne.ThemeColorName, share float32, marks ...float32) fyne.CanvasObject {
	return newDrawing(barHeight, func(s *shapes, size fyne.Size) {
		const inset, markWidth = 4, 2
		at := func(share float32) float32 { return size.Width * min(max(share, 0), 1) }
		s.box(theme.ChartTrack, 0, inset, size.Width, size.Height-2*inset)
		s.box(fill, 0, inset, at(share), size.Height-2*inset)
		for _, mark := range marks {
			s.box(fynetheme.ColorNameForeground, at(mark)-markWidth/2, 0, markWidth, size.Height)
		}
	})
}
