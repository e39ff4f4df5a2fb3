package theme

import (
	"image/color"

	"rookery/core/board"
	"rookery/core/settings"
)

// BoardColors is how a board is painted. It is the same in light and dark.
type BoardColors struct {
	Light, Dark color.NRGBA // the squares
	LastMove    color.NRGBA
	Selected    color.NRGBA
	Target      color.NRGBA
}

// Board returns the colours of a palette.
func Board(palette settings.Palette) BoardColors {
	colors := BoardColors{
		Light: rgb(0xeedcbb), Dark: rgb(0xb48a62),
		LastMove: rgba(0xd8cc30, 0x78), Selected: rgba(0x2f7048, 0x88), Target: rgba(0x1f5436, 0x88),
	}
	switch palette {
	case settings.Moss:
		colors.Light, colors.Dark = rgb(0xe9ebd3), rgb(0x7e9c6c)
	case settings.Slate:
		colors.Light, colors.Dark = rgb(0xdfe4e8), rgb(0x8499aa)
	case settings.HighContrast:
		colors = BoardColors{
			Light: rgb(0xffffff), Dark: rgb(0x5c7296),
			LastMove: rgba(0xffd400, 0xb0), Selected: rgba(0xff8a00, 0xd0), Target: rgba(0x000000, 0xc0),
		}
	default:
	}
	return colors
}

// Marks that are the same on every palette.
var (
	Danger  = rgb(0xe8261a)
	Premove = rgba(0x3a3f9e, 0x88)
	Shade   = rgba(0x141310, 0x66)
	Badge   = rgb(0x24221f)
	OnBadge = rgb(0xffffff)

	Choice        = rgb(0xf4f2ee)
	HoveredChoice = rgb(0xa9d8bc)
)

// Pens are the colours of arrows and circles: plain, with Shift, with Alt, and with both.
var Pens = [4]color.NRGBA{rgba(0x1c7a3c, 0xb8), rgba(0xb5281a, 0xb8), rgba(0x1a56b0, 0xb8), rgba(0xe08a00, 0xc8)}

// Label returns the colour of a coordinate on a square. Small text on a light square needs a darker colour than Dark.
func (c BoardColors) Label(s board.Square) color.NRGBA {
	if d := c.Dark; s.IsLight() {
		return color.NRGBA{R: d.R - d.R/4, G: d.G - d.G/4, B: d.B - d.B/4, A: d.A}
	}
	return c.Light
}

// Of returns the colour of a square.
func (c BoardColors) Of(s board.Square) color.NRGBA {
	if s.IsLight() {
		return c.Light
	}
	return c.Dark
}
