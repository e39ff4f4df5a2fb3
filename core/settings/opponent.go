package settings

import (
	"slices"

	"rookery/core/board"
	"rookery/core/record"
)

// Colour is the side that the player takes against the computer, or against a friend at another one.
type Colour string

// The choices of colour.
const (
	AsWhite  Colour = "white"
	AsBlack  Colour = "black"
	AtRandom Colour = "random"
)

// Colours lists the choices of colour in the order that they are offered.
func Colours() []Colour { return []Colour{AsWhite, AsBlack, AtRandom} }

// OpponentSide returns the side that is left for the opponent. The toss decides AtRandom.
func (c Colour) OpponentSide(toss board.Color) board.Color {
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
	Computer bool `json:"computer"`
	// Remote puts the friend at another computer. Computer overrides it.
	Remote   bool                `json:"remote"`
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

// IsRemote reports whether the choice is a friend at another computer.
func (o Opponent) IsRemote() bool { return o.Remote && !o.Computer }
