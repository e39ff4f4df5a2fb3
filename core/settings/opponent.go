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
	Computer bool                `json:"computer"`
	Strength record.StoredRating `json:"level"`
	// Match has the computer play at the player's own rating, in place of Strength.
	Match bool `json:"match"`
	// Engine, if set, names an added engine that plays in place of the built-in one.
	Engine string `json:"engine"`
	Colour Colour `json:"colour"`
	// Coach has the player warned of their blunders.
	Coach bool `json:"coach"`
}

// Choose picks an added engine, or the built-in one at a fixed strength.
func (o *Opponent) Choose(computer record.Player) {
	o.Computer, o.Engine = true, computer.Engine
	if computer.Kind == record.BuiltIn {
		o.Strength, o.Match = computer.Rating.Stored(), false
	}
}

// ChooseMatch picks the built-in engine at the player's own rating.
func (o *Opponent) ChooseMatch() { o.Computer, o.Engine, o.Match = true, "", true }

func (o Opponent) valid() bool { return o.Strength > 0 && slices.Contains(Colours(), o.Colour) }
