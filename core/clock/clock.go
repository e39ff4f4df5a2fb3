package clock

import (
	"time"

	"rookery/core/board"
)

// LongestGap is the most that may pass between two readings of a running clock.
// Anything longer means that the computer slept or the program was suspended.
const LongestGap = 5 * time.Second

// Reading is one look at the time.
type Reading struct {
	// Steady is monotonic. Only it is used for thinking time.
	Steady time.Duration
	// Wall dates games, and reveals a sleep on systems where Steady stops during it.
	Wall time.Time
}

// Source tells the time.
type Source func() Reading

// System returns the computer's own time.
func System() Source {
	origin := time.Now()
	return func() Reading {
		now := time.Now()
		return Reading{Steady: now.Sub(origin), Wall: now.Round(0)}
	}
}

// Times is what each side has left, indexed by board.Color.
type Times [2]time.Duration

// Clock is the two times, and which of them is running, as of its last reading.
type Clock struct {
	left    Times
	side    board.Color
	running bool
	read    Reading
}

// Stopped returns a clock that shows the given times.
func Stopped(left Times) Clock { return Clock{left: left} }

// Running returns a clock on which one side's time runs from now.
func Running(left Times, side board.Color, now Reading) Clock {
	return Clock{left: left, side: side, running: true, read: now}
}

// Left returns both sides' times.
func (c Clock) Left() Times { return Times{max(0, c.left[0]), max(0, c.left[1])} }

// Overtime returns how long the running side's time has been up.
func (c Clock) Overtime() time.Duration { return max(0, -c.left[c.side]) }

// From returns the clock as if its last reading had been now, so that nobody is charged for the time between.
func (c Clock) From(now Reading) Clock {
	if c.running {
		c.read = now
	}
	return c
}

// Ticking returns the side whose time is running, and false if neither's is.
func (c Clock) Ticking() (board.Color, bool) { return c.side, c.running }

// At returns the clock at a later reading. After a sleep it is stopped, and
// nobody is charged for the gap.
func (c Clock) At(now Reading) Clock {
	if !c.running {
		return c
	}
	passed := now.Steady - c.read.Steady
	if passed > LongestGap || now.Wall.Sub(c.read.Wall) > LongestGap {
		return Stopped(c.Left())
	}
	c.left[c.side] -= passed
	c.read = now
	return c
}
