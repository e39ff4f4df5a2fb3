package boardview

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"rookery/core/board"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/pieces"
)

// ghostTranslucency is for the piece left on its square during a drag.
const ghostTranslucency = 0.7

func (r *renderer) sprite(id spriteID, piece board.Piece, at point, translucency float64) {
	if r.pixels == 0 {
		return
	}
	sprite := r.sprites[id]
	if sprite == nil {
		sprite = &canvas.Image{ScaleMode: canvas.ImageScaleFastest}
		r.sprites[id] = sprite
	}
	if picture := image.Image(pieces.Image(piece, r.pixels)); sprite.Image != picture || sprite.Translucency != translucency {
		sprite.Image, sprite.Translucency = picture, translucency
		sprite.Refresh()
	}
	r.put(sprite, at, 1)
}

func (r *renderer) drawPieces() {
	b := r.board
	for _, gone := range b.motion.fading {
		r.sprite(spriteID{gone.Square, fadingSprite}, gone.Piece, b.bottom.corner(gone.Square), float64(b.progress))
	}
	var sliding board.Bitboard
	for s := range board.NoSquare {
		_, slides := b.motion.origins[s]
		switch piece := b.shown[s]; {
		case piece == board.NoPiece:
		case b.gesture.dragging && s == b.gesture.selected:
			r.sprite(spriteID{s, extraSprite}, piece, b.bottom.corner(s), ghostTranslucency)
		case slides:
			sliding |= s.Bit()
		default:
			r.sprite(spriteID{s, mainSprite}, piece, b.bottom.corner(s), 0)
		}
	}
	for s := range sliding.All() {
		r.sprite(spriteID{s, mainSprite}, b.shown[s], b.motion.origins[s].towards(b.bottom.corner(s), b.progress), 0)
	}
}

// drawDragged keeps the piece within a square of the board, so it never strays over the panel's text.
func (r *renderer) drawDragged() {
	b := r.board
	at := point{min(max(b.gesture.pointer.x, -0.3), 8.3), min(max(b.gesture.pointer.y, -0.3), 8.3)}.plus(-0.5, -0.5)
	switch {
	case b.gesture.dragging:
		r.sprite(spriteID{b.gesture.selected, mainSprite}, b.shown[b.gesture.selected], at, 0)
	case b.newPiece != board.NoPiece:
		r.sprite(spriteID{board.NoSquare, mainSprite}, b.newPiece, at, 0)
	}
}

func (r *renderer) drawPromotion() {
	b := r.board
	if b.promoting == nil {
		return
	}
	r.fill(&r.highlights.backdrop, theme.Shade, point{}, 8)
	for i, kind := range promotionChoices {
		square, tile := choiceSquare(b.promoting.To, i), &r.highlights.choices[i]
		background := theme.Choice
		if square == b.hovered {
			background = theme.HoveredChoice
		}
		tile.CornerRadius = r.square / 8
		r.fill(tile, background, b.bottom.corner(square).plus(0.02, 0.02), 0.96)
		r.sprite(spriteID{square, extraSprite}, board.NewPiece(b.shown[b.promoting.To].Color(), kind), b.bottom.corner(square), 0)
	}
}
