package e2e_test

import (
	"image"
	"image/color"
	"slices"

	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/pieces"
)

var (
	panelColour = color.RGBAModel.Convert(theme.New().Color(theme.Panel, fynetheme.VariantLight))
	accentTint  = overPanel(theme.New().Color(theme.AccentTint, fynetheme.VariantLight))
	errorTint   = overPanel(theme.New().Color(theme.ErrorTint, fynetheme.VariantLight))
)

func overPanel(tint color.Color) color.Color {
	r, g, b, a := tint.RGBA()
	underR, underG, underB, _ := panelColour.RGBA()
	mix := func(over, under uint32) uint16 { return uint16(over + under*(0xffff-a)/0xffff) }
	return color.RGBA64{R: mix(r, underR), G: mix(g, underG), B: mix(b, underB), A: 0xffff}
}

// difference is the largest gap in any channel, out of 255.
func difference(a, b color.Color) int {
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	gap := func(x, y uint32) int { return int(max(x, y)-min(x, y)) >> 8 }
	return max(gap(ar, br), gap(ag, bg), gap(ab, bb))
}

func alike(a, b color.Color) bool { return difference(a, b) <= 2 }

// picture is a screenshot of the window.
type picture struct{ image.Image }

// extent bounds the stretches of the colours that are too long to be part of a glyph.
func (p picture) extent(within image.Rectangle, colours ...color.Color) (found image.Rectangle) {
	const shortest = 24
	for y := within.Min.Y; y < within.Max.Y; y++ {
		run := 0
		for x := within.Min.X; x < within.Max.X; x++ {
			pixel := p.At(x, y)
			if !slices.ContainsFunc(colours, func(c color.Color) bool { return difference(pixel, c) == 0 }) {
				run = 0
				continue
			}
			run++
			if run >= shortest {
				found = found.Union(image.Rect(x+1-run, y, x+1, y+1))
			}
		}
	}
	return found
}

// layout is where things are in the window, with White at the bottom.
type layout struct{ board, panel image.Rectangle }

func (p picture) layout() (l layout, found bool) {
	squares := theme.Board(settings.Defaults().Palette)
	l.board = p.extent(p.Bounds(), squares.Light, squares.Dark)
	beside := p.Bounds()
	beside.Min.X = l.board.Max.X
	l.panel = p.extent(beside, panelColour)
	return l, !l.board.Empty() && l.board.Dx() == l.board.Dy() && l.board.Dx()%8 == 0 && l.panel.Dy() >= l.board.Dy()
}

func (l layout) square(s board.Square) image.Rectangle {
	side := l.board.Dx() / 8
	return image.Rect(0, 0, side, side).Add(l.board.Min).Add(image.Pt(int(s.File()), 7-int(s.Rank())).Mul(side))
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// footButton is one of the three buttons at the panel's foot, from the left.
type footButton int

const (
	startButton footButton = iota
	endButton
	statusButton
)

func (l layout) button(b footButton) image.Point {
	return image.Pt(l.panel.Min.X+l.panel.Dx()*(2*int(b)+1)/6, l.panel.Max.Y-2*int(theme.Margin))
}

// bands lists the panel's full-width patches of a tint, from the top. It looks
// down their left padding, where no text interrupts them.
func (p picture) bands(l layout, tint color.Color) (found []image.Rectangle) {
	const shortest = 16
	x, run := l.panel.Min.X+int(theme.Margin)+5, 0
	for y := l.panel.Min.Y; y < l.panel.Max.Y; y++ {
		if alike(p.At(x, y), tint) {
			run++
			continue
		}
		if run >= shortest {
			found = append(found, image.Rect(l.panel.Min.X, y-run, l.panel.Max.X, y))
		}
		run = 0
	}
	return found
}

func (p picture) showsRefusal(l layout) bool { return len(p.bands(l, errorTint)) > 0 }

func (p picture) showsPoints(l layout) bool {
	const tallerThanAnyNotice = 110
	return slices.ContainsFunc(p.bands(l, accentTint), func(band image.Rectangle) bool { return band.Dy() > tallerThanAnyNotice })
}

// highlights looks at the corner that neither a piece nor a coordinate covers.
func (p picture) highlights(square image.Rectangle) bool {
	squares, corner := theme.Board(settings.Defaults().Palette), p.At(square.Max.X-2, square.Min.Y+1)
	return !alike(corner, squares.Light) && !alike(corner, squares.Dark)
}

func (p picture) placement(l layout) (seen board.Placement) {
	for s := range board.NoSquare {
		seen[s] = p.pieceIn(l.square(s))
	}
	return seen
}

func (p picture) pieceIn(square image.Rectangle) board.Piece {
	best, least := board.NoPiece, 0.1
	for _, side := range []board.Color{board.White, board.Black} {
		for kind := board.Pawn; kind <= board.King; kind++ {
			if piece := board.NewPiece(side, kind); p.mismatch(square, piece) < least {
				best, least = piece, p.mismatch(square, piece)
			}
		}
	}
	return best
}

// mismatch is the share of a piece's opaque pixels that the square lacks, so
// the square's colour and its marks do not count.
func (p picture) mismatch(square image.Rectangle, piece board.Piece) float64 {
	const stride, tolerance = 3, 12
	drawing := pieces.Image(piece, square.Dx())
	var wrong, opaque float64
	for y := 0; y < square.Dy(); y += stride {
		for x := 0; x < square.Dx(); x += stride {
			if want := drawing.RGBAAt(x, y); want.A == 0xff {
				opaque++
				if difference(want, p.At(square.Min.X+x, square.Min.Y+y)) > tolerance {
					wrong++
				}
			}
		}
	}
	return wrong / opaque
}
