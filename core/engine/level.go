package engine

import (
	"fmt"
	"strconv"

	"rookery/core/search"
)

// Level is how well a Player plays, from 1 to TopLevel.
type Level int

// TopLevel is the strongest level.
const TopLevel Level = 12

// Rating is a strength in Elo points.
type Rating int

// skill holds a level's parameters. It limits nodes and never time, so that a level is
// the same on every machine.
type skill struct {
	rating Rating
	depth  search.Depth
	nodes  search.Nodes
	// noise is the standard deviation of the random bias on each root move's value.
	noise search.Centipawns
	// missRate is the probability of overlooking an ordinary move one ply ahead.
	missRate float64
}

var skills = [TopLevel]skill{
	{400, 1, 400, 110, 0.90},
	{650, 1, 400, 75, 0.55},
	{800, 2, 1000, 70, 0.45},
	{1000, 2, 1500, 55, 0.28},
	{1200, 3, 3000, 44, 0.18},
	{1500, 4, 3500, 35, 0.115},
	{1650, 4, 4000, 30, 0.08},
	{1750, 5, 5500, 21, 0.04},
	{1850, 6, 7000, 18, 0.028},
	{1950, 8, 10000, 14, 0.015},
	{2100, 10, 15000, 9, 0.004},
	{2250, 30, 15000, 0, 0},
}

func (l Level) skill() skill { return skills[max(1, min(l, TopLevel))-1] }

// Rating returns the level's approximate strength.
func (l Level) Rating() Rating { return l.skill().rating }

// ParseLevel reads a level's number.
func ParseLevel(text string) (Level, error) {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || Level(number) > TopLevel {
		return 0, fmt.Errorf("level %q: use a whole number from 1 to %d", text, TopLevel)
	}
	return Level(number), nil
}
