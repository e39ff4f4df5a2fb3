package theme

import (
	"image/color"

	"rookery/core/review"
)

// The colours of the evaluation bar and the graph, the same in light and dark.
var (
	WhiteShare   = rgb(0xf1eee7)
	BlackShare   = rgb(0x48443e)
	UnknownShare = rgb(0xa5a096)
	LevelLine    = rgb(0x837e75)
	GraphCursor  = rgb(0x3f9e6b)
)

// FaintPen draws the engine's second and third choices.
var FaintPen = rgba(0x1a56b0, 0x50)

// Mark returns the colour behind a mark's symbol, which is drawn in OnBadge.
func Mark(mark review.Mark) color.NRGBA {
	return [...]color.NRGBA{
		review.Unmarked: Badge, review.Book: rgb(0x8a7358),
		review.Best: rgb(0x45854a), review.OnlyMove: rgb(0x2f72b8), review.Sacrifice: rgb(0x12857f),
		review.Inaccuracy: rgb(0xa88400), review.Mistake: rgb(0xd2640f), review.Blunder: rgb(0xc62d24),
	}[mark]
}
