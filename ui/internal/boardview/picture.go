package boardview

import (
	"image"
	"image/draw"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/pieces"
	"rookery/ui/internal/theme"
)

// Picture draws a still board, White at the bottom, with squares of a size in pixels.
func Picture(placement *board.Placement, palette settings.Palette, square int) image.Image {
	picture, colors := image.NewRGBA(image.Rect(0, 0, 8*square, 8*square)), theme.Board(palette)
	for s := range board.NoSquare {
		area := image.Rect(0, 0, square, square).Add(image.Pt(int(s.File()), int(7-s.Rank())).Mul(square))
		draw.Draw(picture, area, image.NewUniform(colors.Of(s)), image.Point{}, draw.Src)
		if piece := placement[s]; piece != board.NoPiece {
			draw.Draw(picture, area, pieces.Image(piece, square), image.Point{}, draw.Over)
		}
	}
	return picture
}
