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
	p := painter{rasterx.NewScannerGV(pixels, pixels, picture, picture.Bounds()), pixels}
	p.disc(theme.Mark(mark), 0.5, 0.5, 0.5)
	switch mark {
	case review.Book:
		p.polygon(0.21, 0.29, 0.36, 0.28, 0.47, 0.34, 0.47, 0.74, 0.36, 0.68, 0.21, 0.69)
		p.polygon(0.79, 0.29, 0.64, 0.28, 0.53, 0.34, 0.53, 0.74, 0.64, 0.68, 0.79, 0.69)
	case review.Best:
		p.star()
	case review.OnlyMove:
		p.exclamation(0.5)
	case review.Sacrifice:
		p.exclamation(0.38)
		p.exclamation(0.62)
	case review.Inaccuracy:
		p.question(0.38, 0.115)
		p.exclamation(0.69)
	case review.Mistake:
		p.question(0.5, 0.135)
	case review.Blunder:
		p.question(0.325, 0.1)
		p.question(0.675, 0.1)
	case review.Unmarked:
	}
	return picture
}

func (p painter) at(x, y float64) fixed.Point26_6 {
	return rasterx.ToFixedP(x*float64(p.pixels), y*float64(p.pixels))
}

func (p painter) fill(c color.Color) {
	p.scanner.SetColor(c)
	p.scanner.Draw()
	p.scanner.Clear()
}

func (p painter) disc(c color.Color, x, y, radius float64) {
	scale := float64(p.pixels)
	rasterx.AddCircle(x*scale, y*scale, radius*scale, rasterx.NewFiller(p.pixels, p.pixels, p.scanner))
	p.fill(c)
}

// polygon takes its corners as x, y pairs.
func (p painter) polygon(corners ...float64) {
	path := rasterx.NewFiller(p.pixels, p.pixels, p.scanner)
	path.Start(p.at(corners[0], corners[1]))
	for i := 2; i < len(corners); i += 2 {
		path.Line(p.at(corners[i], corners[i+1]))
	}
	path.Stop(true)
	p.fill(theme.OnBadge)
}

func (p painter) star() {
	var corners []float64
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		radius := [2]float64{0.33, 0.14}[i%2]
		corners = append(corners, 0.5+radius*sin, 0.52-radius*cos)
	}
	p.polygon(corners...)
}

func (p painter) exclamation(x float64) {
	p.polygon(x-0.07, 0.21, x+0.07, 0.21, x+0.045, 0.59, x-0.045, 0.59)
	p.dot(x)
}

func (p painter) question(x, halfWidth float64) {
	const thickness = 0.105
	hook := rasterx.NewStroker(p.pixels, p.pixels, p.scanner)
	hook.SetStroke(p.at(thickness, 0).X, 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
	hook.Start(p.at(x-halfWidth, 0.35))
	hook.CubeBezier(p.at(x-halfWidth, 0.23), p.at(x+halfWidth, 0.22), p.at(x+halfWidth, 0.36))
	hook.CubeBezier(p.at(x+halfWidth, 0.45), p.at(x, 0.46), p.at(x, 0.55))
	hook.Stop(false)
	p.fill(theme.OnBadge)
	p.dot(x)
}

func (p painter) dot(x float64) { p.disc(theme.OnBadge, x, 0.73, 0.07) }
