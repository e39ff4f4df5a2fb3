package insight

import (
	"cmp"
	"strconv"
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

// speedOf reads the first period of a TimeControl tag, such as 180+2, 40/7200:3600 or 1/86400.
func speedOf(tags record.Tags, side board.Color) Speed {
	const usualMoves = 40
	ownTag := [...]string{board.White: "WhiteTimeControl", board.Black: "BlackTimeControl"}[side]
	control := strings.TrimSpace(cmp.Or(tags.Get(ownTag), tags.Get("TimeControl")))
	if control == "-" {
		return Untimed
	}
	period, _, _ := strings.Cut(control, ":")
	base, increment, _ := strings.Cut(period[strings.Index(period, "/")+1:], "+")
	seconds, badBase := strconv.ParseFloat(base, 64)
	added, badIncrement := strconv.ParseFloat(cmp.Or(increment, "0"), 64)
	switch minutes := (seconds + usualMoves*added) / time.Minute.Seconds(); {
	case badBase != nil || badIncrement != nil || !(minutes > 0):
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

// endedOnTime knows PGN's "time forfeit" and Chess.com's "NAME won on time".
func endedOnTime(tags record.Tags) bool {
	termination := tags.Get("Termination")
	return strings.EqualFold(termination, "time forfeit") || strings.HasSuffix(termination, " on time")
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
