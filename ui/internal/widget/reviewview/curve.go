package reviewview

import (
	"image"
	"image/color"

	"rookery/core/board"
	"rookery/core/record"
	"rookery/core/review"
	"rookery/ui/internal/theme"
)

// curve is White's share of the graph's height at each ply, from 0 to 1.
type curve []float32

const unknown = -1

func curveOf(found *review.Review) curve {
	if found == nil {
		return nil
	}
	c := make(curve, len(found.Evaluations))
	for ply := range c {
		c[ply] = unknown
		if chance, known := found.WinChance(record.Ply(ply), board.White); known {
			c[ply] = float32(chance) / 100
		}
	}
	return c
}

func (c curve) last() record.Ply { return record.Ply(max(0, len(c)-1)) }

// at reads the curve at a ply or between two, and reports false where it is not known yet.
func (c curve) at(ply float32) (float32, bool) {
	before := int(ply)
	after := min(before+1, len(c)-1)
	if before >= len(c) || c[before] == unknown || c[after] == unknown && ply > float32(before) {
		return 0, false
	}
	return c[before] + (c[after]-c[before])*(ply-float32(before)), true
}

// paint shades each pixel by how much of it lies under the curve, which smooths the edge.
func (c curve) paint(width, height int) image.Image {
	const samples = 4
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for x := range width {
		var edges [samples]float32
		known := true
		for i := range edges {
			share, found := c.at((float32(x) + (float32(i)+0.5)/samples) / float32(width) * float32(c.last()))
			edges[i], known = (1-share)*float32(height), known && found
		}
		for y := range height {
			shade := theme.UnknownShare
			if known {
				var white float32
				for _, edge := range edges {
					white += max(0, min(float32(y+1)-edge, 1)) / samples
				}
				shade = blend(theme.BlackShare, theme.WhiteShare, white)
			}
			picture.SetNRGBA(x, y, shade)
		}
	}
	return picture
}

func blend(from, to color.NRGBA, share float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}
