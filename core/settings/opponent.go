package settings

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// Colour is the side that the player takes against the computer.
type Colour string

// The choices of colour.
const (
	AsWhite  Colour = "white"
	AsBlack  Colour = "black"
	AtRandom Colour = "random"
)

// Colours lists the choices of colour in the order that they are offered.
func Colours() []Colour { return []Colour{AsWhite, AsBlack, AtRandom} }

// ComputerSide returns the side that is left for the computer. The toss decides AtRandom.
func (c Colour) ComputerSide(toss board.Color) board.Color {
	switch c {
	case AsBlack:
		return board.White
	case AtRandom:
		return toss
	default:
		return board.Black
	}
}

// Opponent is the last choice of who to play. The rest is kept while Computer is off.
type Opponent struct {
	Computer bool         `json:"computer"`
	Level    record.Level `json:"level"`
	// Engine, if set, names an added engine that plays in place of the level.
	Engine string `json:"engine"`
	Colour Colour `json:"colour"`
}

func (o Opponent) valid() bool { return o.Level > 0 && slices.Contains(Colours(), o.Colour) }
