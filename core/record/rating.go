package record

import (
	"fmt"
	"slices"
	"strconv"

	"rookery/core/board"
)

// Rating is a strength in Elo points.
type Rating int

// The built-in opponent plays like a person of any rating from MinRating to MaxRating.
const (
	MinRating Rating = 400
	MaxRating Rating = 2600
)

// FullStrength stands for the built-in engine playing as well as it can. It sorts above every rating.
const FullStrength Rating = 9999

// Level numbers the ratings that have names, from 1 to TopLevel.
type Level int

// TopLevel is the strongest level.
const TopLevel Level = 12

// levelRatings never change, since rooms and settings store a level's number.
var levelRatings = [TopLevel]Rating{400, 650, 800, 1000, 1200, 1500, 1650, 1750, 1850, 1950, 2100, 2250}

// Rating returns the level's rating. A level out of bounds is taken as the nearest one.
func (l Level) Rating() Rating { return levelRatings[max(1, min(l, TopLevel))-1] }

// Level returns the highest level that a rating reaches, and whether it is exactly that level's.
func (r Rating) Level() (level Level, exact bool) {
	index, exact := slices.BinarySearch(levelRatings[:], r)
	if exact {
		return Level(index + 1), true
	}
	return Level(max(1, index)), false
}

// Playable returns the nearest rating that the built-in opponent has.
func (r Rating) Playable() Rating { return max(MinRating, min(r, MaxRating)) }

func (r Rating) String() string { return strconv.Itoa(int(r)) }

// ParseLevel reads a level's number.
func ParseLevel(text string) (Level, error) { return parseWithin(text, "level", 1, TopLevel) }

// ParseRating reads a rating that the built-in opponent has.
func ParseRating(text string) (Rating, error) {
	return parseWithin(text, "rating", MinRating, MaxRating)
}

func parseWithin[T ~int](text, what string, least, most T) (T, error) {
	number, err := strconv.Atoi(text)
	if err != nil || T(number) < least || T(number) > most {
		return 0, fmt.Errorf("%s %q: use a whole number from %d to %d", what, text, least, most)
	}
	return T(number), nil
}

// StoredRating is the built-in opponent's strength as rooms and settings have it: 0 for
// none, a level's number, storedFullStrength, or else a rating.
type StoredRating int

const storedFullStrength StoredRating = 13

// Stored returns the rating's stored form.
func (r Rating) Stored() StoredRating {
	if r == FullStrength {
		return storedFullStrength
	}
	if level, exact := r.Level(); exact {
		return StoredRating(level)
	}
	return StoredRating(r)
}

// Rating reads the stored form.
func (s StoredRating) Rating() Rating {
	switch {
	case s < storedFullStrength:
		return Level(s).Rating()
	case Rating(s) == Rating(s).Playable():
		return Rating(s)
	default:
		return FullStrength
	}
}

// HalfPoints is a game's score for one side.
type HalfPoints int

// The results.
const (
	Loss HalfPoints = iota
	Draw
	Win
)

// PointsFor returns a side's score in a finished game.
func (w Winner) PointsFor(side board.Color) HalfPoints {
	switch w {
	case Nobody:
		return Draw
	case WinFor(side):
		return Win
	default:
		return Loss
	}
}
