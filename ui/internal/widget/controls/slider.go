package controls

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"rookery/ui/internal/theme"
)

// Scale is what a Slider chooses from. Stops rise; they are marked, and draw a pointer that comes near.
type Scale struct {
	Least, Most, Step int
	Stops             []int
}

// Slider picks a number. Unlike Fyne's it has stops, and acts on the press, which a scroll container cannot swallow.
type Slider struct {
	widget.BaseWidget
	scale         Scale
	value         int
	moved, picked func(int)
	held, focused bool
}

const thumbRadius, sliderHeight = 7, 28

// NewSlider returns a slider that calls moved for each value that it shows, and picked when the player lets go of one.
func NewSlider(scale Scale, moved, picked func(int)) *Slider {
	s := &Slider{scale: scale, moved: moved, picked: picked}
	s.ExtendBaseWidget(s)
	return s
}

// Set shows a value, unless the player is holding the thumb.
func (s *Slider) Set(value int) {
	if !s.held {
		s.show(value)
	}
}

func (s *Slider) show(value int) {
	if value = max(s.scale.Least, min(value, s.scale.Most)); value != s.value {
		s.value = value
		s.moved(value)
		s.Refresh()
	}
}

func (s *Slider) xOf(value int) float32 {
	return thumbRadius + (s.Size().Width-2*thumbRadius)*float32(value-s.scale.Least)/float32(s.scale.Most-s.scale.Least)
}

func (s *Slider) valueAt(x float32) int {
	const pull = 1.5
	if at := slices.IndexFunc(s.scale.Stops, func(stop int) bool { return math.Abs(float64(s.xOf(stop)-x)) <= pull }); at >= 0 {
		return s.scale.Stops[at]
	}
	steps := (x - thumbRadius) / (s.Size().Width - 2*thumbRadius) * float32((s.scale.Most-s.scale.Least)/s.scale.Step)
	return s.scale.Least + s.scale.Step*int(math.Round(float64(steps)))
}

// MouseDown implements desktop.Mouseable.
func (s *Slider) MouseDown(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary {
		s.held = true
		s.show(s.valueAt(event.Position.X))
		if shownOn := fyne.CurrentApp().Driver().CanvasForObject(s); shownOn != nil {
			shownOn.Focus(s)
		}
	}
}

// MouseUp implements desktop.Mouseable.
func (s *Slider) MouseUp(*desktop.MouseEvent) { s.DragEnd() }

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(event *fyne.DragEvent) {
	s.held = true
	s.show(s.valueAt(event.Position.X))
}

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() {
	if s.held {
		s.held = false
		s.picked(s.value)
	}
}

// FocusGained implements fyne.Focusable.
func (s *Slider) FocusGained() {
	s.focused = true
	s.Refresh()
}

// FocusLost implements fyne.Focusable.
func (s *Slider) FocusLost() {
	s.focused = false
	s.Refresh()
}

// TypedRune implements fyne.Focusable.
func (*Slider) TypedRune(r rune) { passRune(r) }

// TypedKey implements fyne.Focusable. Left and Right take a step, and Down and Up go to the next stop.
func (s *Slider) TypedKey(event *fyne.KeyEvent) {
	stops := slices.Concat([]int{s.scale.Least}, s.scale.Stops, []int{s.scale.Most})
	switch event.Name {
	case fyne.KeyLeft:
		s.show(s.value - s.scale.Step)
	case fyne.KeyRight:
		s.show(s.value + s.scale.Step)
	case fyne.KeyDown:
		at, _ := slices.BinarySearch(stops, s.value)
		s.show(stops[max(0, at-1)])
	case fyne.KeyUp:
		at, _ := slices.BinarySearch(stops, s.value+1)
		s.show(stops[min(at, len(stops)-1)])
	default:
		passKey(event)
		return
	}
	s.picked(s.value)
}

// CreateRenderer implements fyne.Widget.
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	r := &sliderRenderer{slider: s, track: &canvas.Rectangle{CornerRadius: 2}, filled: &canvas.Rectangle{CornerRadius: 2}, thumb: &canvas.Circle{}}
	r.objects = []fyne.CanvasObject{r.track, r.filled}
	for range s.scale.Stops {
		tick := &canvas.Rectangle{}
		r.ticks, r.objects = append(r.ticks, tick), append(r.objects, tick)
	}
	r.objects = append(r.objects, r.thumb)
	r.Refresh()
	return r
}

type sliderRenderer struct {
	slider        *Slider
	track, filled *canvas.Rectangle
	ticks         []*canvas.Rectangle
	thumb         *canvas.Circle
	objects       []fyne.CanvasObject
}

func (*sliderRenderer) Destroy()                       {}
func (*sliderRenderer) MinSize() fyne.Size             { return fyne.NewSize(4*thumbRadius, sliderHeight) }
func (r *sliderRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *sliderRenderer) Layout(size fyne.Size) {
	s, middle := r.slider, size.Height/2
	Place(r.track, thumbRadius, middle-2, size.Width-2*thumbRadius, 4)
	Place(r.filled, thumbRadius, middle-2, s.xOf(s.value)-thumbRadius, 4)
	for i, stop := range s.scale.Stops {
		Place(r.ticks[i], s.xOf(stop)-0.5, middle+5, 1, 4)
	}
	Place(r.thumb, s.xOf(s.value)-thumbRadius, middle-thumbRadius, 2*thumbRadius, 2*thumbRadius)
}

func (r *sliderRenderer) Refresh() {
	r.track.FillColor, r.filled.FillColor = theme.Color(fynetheme.ColorNameInputBorder), theme.Color(fynetheme.ColorNamePrimary)
	for _, tick := range r.ticks {
		tick.FillColor = theme.Color(theme.Muted)
	}
	r.thumb.FillColor, r.thumb.StrokeColor, r.thumb.StrokeWidth = r.filled.FillColor, theme.Color(fynetheme.ColorNameForeground), 0
	if r.slider.focused {
		r.thumb.StrokeWidth = 2
	}
	r.Layout(r.slider.Size())
	canvas.Refresh(r.slider)
}
