package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Column stacks objects at full width. Unlike Fyne's box it gives each its
// width before asking for its height, so wrapped text is right the first time.
// The object passed as stretch, if any, takes the height left over.
func Column(gap float32, stretch fyne.CanvasObject, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{gap, stretch}, objects...)
}

// Row sets objects side by side, centred on one line. The object passed as
// stretch, if any, takes the width left over.
func Row(gap float32, stretch fyne.CanvasObject, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{gap, stretch}, objects...)
}

// Inset puts space around an object.
func Inset(horizontal, vertical float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), object)
}

// SetVisible shows or hides an object, and leaves it alone if it already is so.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		object.Refresh()
	default:
		object.Hide()
	}
}

// SetEnabled enables or disables a control, and leaves it alone if it already is so.
func SetEnabled(control fyne.Disableable, enabled bool) {
	switch {
	case enabled != control.Disabled():
	case enabled:
		control.Enable()
	default:
		control.Disable()
	}
}

func visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	shown := make([]fyne.CanvasObject, 0, len(objects))
	for _, o := range objects {
		if o.Visible() {
			shown = append(shown, o)
		}
	}
	return shown
}

type column struct {
	gap     float32
	stretch fyne.CanvasObject
}

func (c column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(0, -c.gap)
	for _, o := range visible(objects) {
		need := o.MinSize()
		size = fyne.NewSize(max(size.Width, need.Width), size.Height+c.gap+need.Height)
	}
	return size.Max(fyne.Size{})
}

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	for _, o := range objects {
		o.Resize(fyne.NewSize(size.Width, o.Size().Height))
	}
	spare, y := size.Height-c.MinSize(objects).Height, float32(0)
	for _, o := range objects {
		height := o.MinSize().Height
		if o == c.stretch {
			height = max(0, height+spare)
		}
		Place(o, 0, y, size.Width, height)
		y += height + c.gap
	}
}

type row struct {
	gap     float32
	stretch fyne.CanvasObject
}

func (r row) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(-r.gap, 0)
	for _, o := range visible(objects) {
		need := o.MinSize()
		size = fyne.NewSize(size.Width+r.gap+need.Width, max(size.Height, need.Height))
	}
	return size.Max(fyne.Size{})
}

func (r row) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, x := size.Width-r.MinSize(objects).Width, float32(0)
	for _, o := range visible(objects) {
		width := o.MinSize().Width
		if o == r.stretch {
			width = max(0, width+spare)
			o.Resize(fyne.NewSize(width, o.Size().Height))
		}
		height := o.MinSize().Height
		Place(o, x, (size.Height-height)/2, width, height)
		x += width + r.gap
	}
}

// Arrange lays containers out again. Refresh would also redraw all that is in them.
func Arrange(containers ...*fyne.Container) {
	for _, c := range containers {
		c.Layout.Layout(c.Objects, c.Size())
	}
}

// Place moves and sizes an object.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// HeightAt returns the height that an object needs at a width. Wrapped text must be given that width first.
func HeightAt(object fyne.CanvasObject, width float32) float32 {
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return object.MinSize().Height
}

// Custom returns a container with a fixed minimum size, whose objects are placed by a function.
func Custom(minSize fyne.Size, place func(fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&custom{minSize, place}, objects...)
}

type custom struct {
	minSize fyne.Size
	place   func(fyne.Size)
}

func (c *custom) MinSize([]fyne.CanvasObject) fyne.Size        { return c.minSize }
func (c *custom) Layout(_ []fyne.CanvasObject, size fyne.Size) { c.place(size) }

// Wide gives an object at least a width, whatever it shows.
func Wide(width float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(wide(width), object)
}

type wide float32

func (w wide) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(fyne.NewSize(float32(w), 0))
}

func (wide) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// Spread fills a line with objects. Each has the width that it needs and an even
// share of the rest, so more fit than in a grid.
func Spread(objects ...fyne.CanvasObject) *fyne.Container { return container.New(spread{}, objects...) }

type spread struct{ row }

func (s spread) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	share, x := (size.Width-s.MinSize(objects).Width)/float32(max(1, len(objects))), float32(0)
	for _, o := range objects {
		width := o.MinSize().Width + share
		Place(o, x, 0, width, size.Height)
		x += width
	}
}

// Above puts notices over a screen, which shrinks to make room. They do not count
// towards the minimum size: before the first layout they wrap after every word,
// which would enlarge the window.
func Above(notices, screen fyne.CanvasObject) *fyne.Container {
	return container.New(above{column{stretch: screen}}, notices, screen)
}

type above struct{ column }

func (a above) MinSize([]fyne.CanvasObject) fyne.Size { return a.stretch.MinSize() }

// SquareOver puts the largest square that fits over another object. Let it stretch in a Column.
func SquareOver(gap float32, square, below fyne.CanvasObject) *fyne.Container {
	return container.New(squareOver(gap), square, below)
}

type squareOver float32

func (gap squareOver) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(0, float32(gap))
}

func (gap squareOver) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	below := objects[1].MinSize().Height
	side := max(0, min(size.Width, size.Height-below-float32(gap)))
	Place(objects[0], float32(int((size.Width-side)/2)), 0, side, side)
	Place(objects[1], 0, side+float32(gap), size.Width, below)
}
