package boardview

import (
	"image"
	"image/draw"

	"github.com/srwiley/rasterx"

	"rookery/core/board"
	"rookery/core/settings"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/pieces"
)

// Picture draws a board as an image, White at the bottom, with squares of a size in pixels.
func Picture(placement *board.Placement, palette settings.Palette, square int) *image.RGBA {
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

// Dot marks squares of a Picture as targets.
func Dot(picture *image.RGBA, squares board.Bitboard, palette settings.Palette) {
	side := picture.Bounds().Dx()
	square := float64(side / 8)
	filler := rasterx.NewFiller(side, side, rasterx.NewScannerGV(side, side, picture, picture.Bounds()))
	filler.SetColor(theme.Board(palette).Target)
	for s := range squares.All() {
		centre := orientation(board.White).centre(s)
		rasterx.AddCircle(float64(centre.x)*square, float64(centre.y)*square, 0.2*square, filler)
	}
	filler.Draw()
}

// Crop copies part of a Picture, given in squares from its top left corner.
func Crop(picture *image.RGBA, squares image.Rectangle) *image.RGBA {
	square := picture.Bounds().Dx() / 8
	part := image.NewRGBA(image.Rectangle{Max: squares.Size().Mul(square)})
	draw.Draw(part, part.Bounds(), picture, squares.Min.Mul(square), draw.Src)
	return part
}
