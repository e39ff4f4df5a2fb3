package boardview

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"rookery/core/board"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/pieces"
)

// ghostly is how see-through the piece left behind by a drag is.
const ghostly = 0.7

func (l *layers) sprite(id spriteID, piece board.Piece, at point, translucency float64) {
	if l.pixels == 0 {
		return
	}
	sprite := l.sprites[id]
	if sprite == nil {
		sprite = &canvas.Image{ScaleMode: canvas.ImageScaleFastest}
		l.sprites[id] = sprite
	}
	if picture := image.Image(pieces.Image(piece, l.pixels)); sprite.Image != picture || sprite.Translucency != translucency {
		sprite.Image, sprite.Translucency = picture, translucency
		sprite.Refresh()
	}
	l.put(sprite, at, 1)
}

func (l *layers) drawPieces() {
	b := l.board
	for _, gone := range b.motion.fading {
		l.sprite(spriteID{gone.Square, faded}, gone.Piece, b.bottom.corner(gone.Square), float64(b.progress))
	}
	var sliding board.Bitboard
	for s := range board.NoSquare {
		_, slides := b.motion.origins[s]
		switch piece := b.shown[s]; {
		case piece == board.NoPiece:
		case b.hand.carrying && s == b.hand.selected:
			l.sprite(spriteID{s, offered}, piece, b.bottom.corner(s), ghostly)
		case slides:
			sliding |= s.Bit()
		default:
			l.sprite(spriteID{s, standing}, piece, b.bottom.corner(s), 0)
		}
	}
	for s := range sliding.All() {
		l.sprite(spriteID{s, standing}, b.shown[s], b.motion.origins[s].towards(b.bottom.corner(s), b.progress), 0)
	}
}

// drawCarried keeps the piece within a square of the board, so it never strays over the panel's text.
func (l *layers) drawCarried() {
	b := l.board
	at := point{min(max(b.hand.pointer.x, -0.3), 8.3), min(max(b.hand.pointer.y, -0.3), 8.3)}.plus(-0.5, -0.5)
	switch {
	case b.hand.carrying:
		l.sprite(spriteID{b.hand.selected, standing}, b.shown[b.hand.selected], at, 0)
	case b.spare != board.NoPiece:
		l.sprite(spriteID{board.NoSquare, standing}, b.spare, at, 0)
	}
}

func (l *layers) drawPromotion() {
	b := l.board
	if b.promoting == nil {
		return
	}
	l.fill(&l.marks.veil, theme.Shade, point{}, 8)
	for i, kind := range promotionChoices {
		square, tile := choiceSquare(b.promoting.To, i), &l.marks.choices[i]
		ground := theme.Choice
		if square == b.hovered {
			ground = theme.HoveredChoice
		}
		tile.CornerRadius = l.square / 8
		l.fill(tile, ground, b.bottom.corner(square).plus(0.02, 0.02), 0.96)
		l.sprite(spriteID{square, offered}, board.NewPiece(b.shown[b.promoting.To].Color(), kind), b.bottom.corner(square), 0)
	}
}
