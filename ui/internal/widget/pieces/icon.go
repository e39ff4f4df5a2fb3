package pieces

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"rookery/core/board"
)

// Icon returns a small picture of a piece, for use beside text.
func Icon(piece board.Piece, side float32) *canvas.Image {
	// Twice the size stays sharp on a dense screen, whose scale is not known
	// until the window opens.
	icon := canvas.NewImageFromImage(Image(piece, int(side*max(2, PixelsPerUnit()))))
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(side))
	icon.Resize(fyne.NewSquareSize(side))
	return icon
}
