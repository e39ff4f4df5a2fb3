package boardview

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"rookery/core/board"
	"rookery/ui/internal/theme"
)

// pen indexes theme.Pens.
type pen uint8

// hintPen is blue, unlike the player's default pen.
const hintPen pen = 2

// faintPen is beyond those that the player can draw with.
const faintPen = pen(len(theme.Pens))

func (p pen) color() color.NRGBA {
	if p == faintPen {
		return theme.FaintPen
	}
	return theme.Pens[p]
}

// shape is an arrow, or a circle if it ends where it starts.
type shape struct {
	from, to board.Square
	pen      pen
}

// userShapes holds what the player draws with the right button.
type userShapes struct {
	shapes  []shape
	draft   shape
	drawing bool
}

func (s *userShapes) begin(at board.Square, with pen) {
	s.draft, s.drawing = shape{at, at, with}, at != board.NoSquare
}

func (s *userShapes) extend(to board.Square) {
	if to != board.NoSquare {
		s.draft.to = to
	}
}

// finish keeps the draft. Drawing a shape again erases or recolours it.
func (s *userShapes) finish() {
	if !s.drawing {
		return
	}
	again := slices.Contains(s.shapes, s.draft)
	s.shapes = slices.DeleteFunc(s.shapes, func(old shape) bool { return old.from == s.draft.from && old.to == s.draft.to })
	s.drawing = false
	if !again {
		s.shapes = append(s.shapes, s.draft)
	}
}

func (s *userShapes) visible() []shape {
	if s.drawing {
		return append(slices.Clone(s.shapes), s.draft)
	}
	return slices.Clone(s.shapes)
}

// maxShapes bounds the time that painting takes. More could not be told apart.
const maxShapes = 64

// paintShapes draws the latest shapes over a transparent board with squares of the given size.
func paintShapes(shapes []shape, bottom orientation, square int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 8*square, 8*square))
	for _, s := range shapes[max(0, len(shapes)-maxShapes):] {
		// The rasteriser visits every pixel that it is given, so it gets only the squares crossed.
		from, to := bottom.centre(s.from), bottom.centre(s.to)
		squares := image.Rect(int(from.x), int(from.y), int(to.x), int(to.y))
		area := image.Rectangle{Min: squares.Min.Mul(square), Max: squares.Max.Add(image.Pt(1, 1)).Mul(square)}
		left, top := float32(squares.Min.X), float32(squares.Min.Y)
		paintShape(picture.SubImage(area).(*image.RGBA), from.plus(-left, -top), to.plus(-left, -top), s.pen, float64(square))
	}
	return picture
}

func paintShape(on *image.RGBA, from, to point, with pen, scale float64) {
	width, height := on.Rect.Dx(), on.Rect.Dy()
	scanner := rasterx.NewScannerGV(width, height, on, on.Rect)
	scanner.SetColor(with.color())
	if from == to {
		ring := rasterx.NewStroker(width, height, scanner)
		ring.SetStroke(fixed.Int26_6(0.07*scale*64), 0, nil, nil, nil, rasterx.Round)
		rasterx.AddCircle(float64(from.x)*scale, float64(from.y)*scale, 0.45*scale, ring)
	} else {
		traceArrow(rasterx.NewFiller(width, height, scanner), from, to, scale)
	}
	scanner.Draw()
}

func traceArrow(path rasterx.Adder, from, to point, scale float64) {
	const tail, shaft, headLength, headWidth = 0.25, 0.085, 0.42, 0.27
	length := float64(from.distance(to))
	sin, cos := math.Sincos(math.Atan2(float64(to.y-from.y), float64(to.x-from.x)))
	at := func(along, across float64) fixed.Point26_6 {
		return rasterx.ToFixedP((float64(from.x)+along*cos-across*sin)*scale, (float64(from.y)+along*sin+across*cos)*scale)
	}
	neck := length - headLength
	path.Start(at(tail, shaft))
	for _, p := range [][2]float64{{neck, shaft}, {neck, headWidth}, {length, 0}, {neck, -headWidth}, {neck, -shaft}, {tail, -shaft}} {
		path.Line(at(p[0], p[1]))
	}
	path.Stop(true)
}
