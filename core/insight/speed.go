package insight

import (
	"cmp"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/record"
)

// Speed is a class of time control.
type Speed uint8

// The speeds, quickest first.
const (
	UnknownSpeed Speed = iota
	Bullet
	Blitz
	Rapid
	Classical
	// Untimed is correspondence, or no clock at all.
	Untimed
)

// usualMoves is the length of a game by which time controls are compared.
const usualMoves = 40

func controlTag(tags record.Tags, side board.Color) string {
	ownTag := [...]string{board.White: "WhiteTimeControl", board.Black: "BlackTimeControl"}[side]
	return strings.TrimSpace(cmp.Or(tags.Get(ownTag), tags.Get("TimeControl")))
}

// timeControlOf reads the first period of a TimeControl tag, such as 180+2, 40/7200:3600 or 1/86400.
func timeControlOf(tags record.Tags, side board.Color) (base, increment time.Duration, known bool) {
	period, _, _ := strings.Cut(controlTag(tags, side), ":")
	seconds, added, _ := strings.Cut(period[strings.Index(period, "/")+1:], "+")
	base, badBase := time.ParseDuration(seconds + "s")
	increment, badIncrement := time.ParseDuration(cmp.Or(added, "0") + "s")
	return base, increment, badBase == nil && badIncrement == nil
}

func speedOf(tags record.Tags, side board.Color) Speed {
	if controlTag(tags, side) == "-" {
		return Untimed
	}
	base, increment, known := timeControlOf(tags, side)
	switch minutes := base.Minutes() + usualMoves*increment.Minutes(); {
	case !known || minutes <= 0:
		return UnknownSpeed
	case minutes < 3:
		return Bullet
	case minutes < 8:
		return Blitz
	case minutes < 25:
		return Rapid
	case minutes < (24 * time.Hour).Minutes():
		return Classical
	default:
		return Untimed
	}
}

// endedOnTime knows PGN's "time forfeit" and Chess.com's "NAME won on time" and "drawn by timeout".
func endedOnTime(tags record.Tags) bool {
	termination := tags.Get("Termination")
	return strings.EqualFold(termination, "time forfeit") || strings.HasSuffix(termination, " on time") || strings.Contains(termination, "by timeout")
}

// TimeLeft is how much of their starting time a player had when their turn began.
type TimeLeft uint8

// The bands, from the most time.
const (
	UnknownTime TimeLeft = iota
	OverHalf
	OverQuarter
	OverTenth
	UnderTenth
	timeBands
)

// clockReadings follows one side's [%clk] commands. The first stands for the starting
// time, which a tag may lack, or overstate in a game at odds.
type clockReadings struct {
	start, last time.Duration
	known       bool
}

func (c *clockReadings) read(comment record.Comment) {
	c.last, c.known = comment.Clock()
	c.start = cmp.Or(c.start, c.last)
}

func (c *clockReadings) band() TimeLeft {
	switch {
	case !c.known || c.start == 0:
		return UnknownTime
	case c.last > c.start/2:
		return OverHalf
	case c.last > c.start/4:
		return OverQuarter
	case c.last > c.start/10:
		return OverTenth
	default:
		return UnderTenth
	}
}
