// Package badge draws the round symbol of a review's mark. Use it only on Fyne's goroutine.
package badge

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"rookery/core/review"
	"rookery/ui/internal/widget/pieces"
)

type key struct {
	mark   review.Mark
	pixels int
}

var cache = map[key]image.Image{}

// New returns a badge whose minimum size is side.
func New(mark review.Mark, side float32) *canvas.Image {
	picture := &canvas.Image{}
	picture.SetMinSize(fyne.NewSquareSize(side))
	Show(picture, mark, side)
	return picture
}

// Show draws a mark into a picture, at the screen's resolution. The side is in Fyne's units.
func Show(picture *canvas.Image, mark review.Mark, side float32) {
	const maxCached = 128 // Each resize of the board adds a size.
	wanted := key{mark, max(1, int(side*pieces.PixelsPerUnit()+0.5))}
	if cache[wanted] == nil {
		if len(cache) >= maxCached {
			clear(cache)
		}
		cache[wanted] = paint(mark, wanted.pixels)
	}
	if picture.Image != cache[wanted] {
		picture.Image = cache[wanted]
		picture.Refresh()
	}
}
