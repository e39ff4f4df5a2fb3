// Package chart draws bars and trends. It is handed numbers and labels, and knows nothing of chess.
package chart

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

const labelSize = 12

// drawing is a widget that is drawn afresh for each size and theme.
type drawing struct {
	widget.BaseWidget
	height float32
	draw   func(*shapes, fyne.Size)
}

func newDrawing(height float32, draw func(*shapes, fyne.Size)) *drawing {
	d := &drawing{height: height, draw: draw}
	d.ExtendBaseWidget(d)
	return d
}

func (d *drawing) CreateRenderer() fyne.WidgetRenderer { return &renderer{drawing: d} }

type renderer struct {
	drawing *drawing
	shapes  shapes
}

func (*renderer) Destroy()                       {}
func (r *renderer) MinSize() fyne.Size           { return fyne.NewSize(0, r.drawing.height) }
func (r *renderer) Objects() []fyne.CanvasObject { return r.shapes }

func (r *renderer) Layout(size fyne.Size) {
	r.shapes = nil
	r.drawing.draw(&r.shapes, size)
}

func (r *renderer) Refresh() {
	r.Layout(r.drawing.Size())
	canvas.Refresh(r.drawing)
}

type shapes []fyne.CanvasObject

func (s *shapes) put(object fyne.CanvasObject, x, y, width, height float32) {
	controls.Place(object, x, y, width, height)
	*s = append(*s, object)
}

func (s *shapes) box(fill fyne.ThemeColorName, x, y, width, height float32) {
	const radius = 3
	s.put(&canvas.Rectangle{FillColor: theme.Color(fill), CornerRadius: min(radius, width/2, height/2)}, x, y, width, height)
}

func (s *shapes) line(stroke fyne.ThemeColorName, width float32, from, to fyne.Position) {
	*s = append(*s, &canvas.Line{Position1: from, Position2: to, StrokeColor: theme.Color(stroke), StrokeWidth: width})
}

// label centres words on a point.
func (s *shapes) label(words string, ink fyne.ThemeColorName, centre fyne.Position) {
	size := fyne.MeasureText(words, labelSize, fyne.TextStyle{})
	x, y := float32(int(centre.X-size.Width/2)), float32(int(centre.Y-size.Height/2)) // Text between pixels is blurred.
	s.put(&canvas.Text{Text: words, Color: theme.Color(ink), TextSize: labelSize}, x, y, size.Width, size.Height)
}

func widthOf(label string) float32 { return fyne.MeasureText(label, labelSize, fyne.TextStyle{}).Width }

// axisLabels go along the foot of a drawing, from right to left. One that repeats the last, or has no room, is left out.
type axisLabels struct {
	size fyne.Size
	free float32
	last string
}

func newAxisLabels(size fyne.Size) *axisLabels {
	return &axisLabels{size: size, free: size.Width + theme.Margin}
}

func (a *axisLabels) add(s *shapes, label string, x float32) {
	if label == a.last || x >= a.free {
		return
	}
	half := widthOf(label) / 2
	if x = min(x, a.size.Width-half); x+half+theme.Margin <= a.free {
		s.label(label, theme.Muted, fyne.NewPos(x, a.size.Height-labelHeight/2+2))
		a.free, a.last = x-half, label
	}
}
