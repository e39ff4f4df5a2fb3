package badge

import (
	"image"
	"image/color"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"rookery/core/review"
	"rookery/ui/internal/theme"
)

// painter draws on a square whose side is 1. The symbols are outlines, so they need no font.
type painter struct {
	scanner *rasterx.ScannerGV
	pixels  int
}

func paint(mark review.Mark, pixels int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	b := painter{rasterx.NewScannerGV(pixels, pixels, picture, picture.Bounds()), pixels}
	b.disc(theme.Mark(mark), 0.5, 0.5, 0.5)
	switch mark {
	case review.Book:
		b.polygon(0.21, 0.29, 0.36, 0.28, 0.47, 0.34, 0.47, 0.74, 0.36, 0.68, 0.21, 0.69)
		b.polygon(0.79, 0.29, 0.64, 0.28, 0.53, 0.34, 0.53, 0.74, 0.64, 0.68, 0.79, 0.69)
	case review.Best:
		b.star()
	case review.OnlyMove:
		b.exclamation(0.5)
	case review.Sacrifice:
		b.exclamation(0.38)
		b.exclamation(0.62)
	case review.Inaccuracy:
		b.question(0.38, 0.115)
		b.exclamation(0.69)
	case review.Mistake:
		b.question(0.5, 0.135)
	case review.Blunder:
		b.question(0.325, 0.1)
		b.question(0.675, 0.1)
	case review.Unmarked:
	}
	return picture
}

func (b painter) at(x, y float64) fixed.Point26_6 {
	return rasterx.ToFixedP(x*float64(b.pixels), y*float64(b.pixels))
}

func (b painter) fill(c color.Color) {
	b.scanner.SetColor(c)
	b.scanner.Draw()
	b.scanner.Clear()
}

func (b painter) disc(c color.Color, x, y, radius float64) {
	scale := float64(b.pixels)
	rasterx.AddCircle(x*scale, y*scale, radius*scale, rasterx.NewFiller(b.pixels, b.pixels, b.scanner))
	b.fill(c)
}

// polygon takes x and y by turns.
func (b painter) polygon(corners ...float64) {
	path := rasterx.NewFiller(b.pixels, b.pixels, b.scanner)
	path.Start(b.at(corners[0], corners[1]))
	for i := 2; i < len(corners); i += 2 {
		path.Line(b.at(corners[i], corners[i+1]))
	}
	path.Stop(true)
	b.fill(theme.OnBadge)
}

func (b painter) star() {
	var corners []float64
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		radius := [2]float64{0.33, 0.14}[i%2]
		corners = append(corners, 0.5+radius*sin, 0.52-radius*cos)
	}
	b.polygon(corners...)
}

func (b painter) exclamation(x float64) {
	b.polygon(x-0.07, 0.21, x+0.07, 0.21, x+0.045, 0.59, x-0.045, 0.59)
	b.dot(x)
}

func (b painter) question(x, halfWidth float64) {
	const thickness = 0.105
	hook := rasterx.NewStroker(b.pixels, b.pixels, b.scanner)
	hook.SetStroke(b.at(thickness, 0).X, 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
	hook.Start(b.at(x-halfWidth, 0.35))
	hook.CubeBezier(b.at(x-halfWidth, 0.23), b.at(x+halfWidth, 0.22), b.at(x+halfWidth, 0.36))
	hook.CubeBezier(b.at(x+halfWidth, 0.45), b.at(x, 0.46), b.at(x, 0.55))
	hook.Stop(false)
	b.fill(theme.OnBadge)
	b.dot(x)
}

func (b painter) dot(x float64) { b.disc(theme.OnBadge, x, 0.73, 0.07) }
