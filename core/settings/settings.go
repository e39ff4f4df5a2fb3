// Package settings remembers what the player chose, for both front ends.
package settings

import "rookery/core/board"

// Palette names a pair of square colours.
type Palette string

// The board's colours.
const (
	Walnut       Palette = "walnut"
	Moss         Palette = "moss"
	Slate        Palette = "slate"
	HighContrast Palette = "high-contrast"
)

// Palettes lists the board colours in the order that they are offered.
func Palettes() []Palette { return []Palette{Walnut, Moss, Slate, HighContrast} }

// Settings is everything that is remembered between launches, games apart.
type Settings struct {
	Rules       board.Rules `json:"rules"`
	Palette     Palette     `json:"palette"`
	Coordinates bool        `json:"coordinates"`
}

// Defaults returns the settings of a first launch.
func Defaults() Settings {
	return Settings{Rules: board.KingCapture, Palette: Walnut, Coordinates: true}
}
