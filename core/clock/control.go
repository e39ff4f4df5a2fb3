// Package clock holds time controls and the chess clock. The time source is
// passed in, and a Clock is a value computed from its readings.
package clock

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// The bounds of an allowance.
const (
	minBase      = time.Second
	maxBase      = 10 * time.Hour
	maxIncrement = 10 * time.Minute
)

// Allowance is one side's time: what it starts with, and what each move adds.
type Allowance struct {
	Base      time.Duration
	Increment time.Duration
}

// Control is both sides' allowances, indexed by board.Color. The zero Control
// is a game without a clock.
type Control [2]Allowance

// Even returns the control that gives both sides the same.
func Even(a Allowance) Control { return Control{a, a} }

// Timed reports whether there is a clock.
func (c Control) Timed() bool { return c != Control{} }

// Full returns the time that each side starts with.
func (c Control) Full() Times { return Times{c[0].Base, c[1].Base} }

// Presets lists the common allowances, quickest first.
func Presets() []Allowance {
	var presets []Allowance
	for _, p := range [][2]int{{1, 0}, {2, 1}, {3, 0}, {3, 2}, {5, 0}, {5, 3}, {10, 0}, {10, 5}, {15, 10}, {30, 0}, {90, 30}} {
		presets = append(presets, Allowance{time.Duration(p[0]) * time.Minute, time.Duration(p[1]) * time.Second})
	}
	return presets
}

// AllowanceError reports minutes, or else an increment, that cannot be used.
type AllowanceError struct {
	Text      string
	Increment bool
}

func (e *AllowanceError) Error() string {
	if e.Increment {
		return fmt.Sprintf("increment %q is not a whole number of seconds up to %.0f", e.Text, maxIncrement.Seconds())
	}
	return fmt.Sprintf("%q is not a number of minutes above 0 and up to %.0f", e.Text, maxBase.Minutes())
}

// ParseAllowance reads minutes and an optional increment in seconds, as in
// "5+3", "10" or "0.5+1". A decimal comma will do.
func ParseAllowance(text string) (Allowance, error) {
	minutes, seconds, _ := strings.Cut(text, "+")
	minutes, seconds = strings.TrimSpace(minutes), strings.TrimSpace(seconds)

	amount, err := strconv.ParseFloat(strings.Replace(minutes, ",", ".", 1), 64)
	base := math.Round(amount * time.Minute.Seconds())
	if usable := base >= minBase.Seconds() && base <= maxBase.Seconds(); err != nil || !usable {
		return Allowance{}, &AllowanceError{Text: minutes}
	}
	allowance := Allowance{Base: time.Duration(base) * time.Second}
	if seconds == "" {
		return allowance, nil
	}
	added, err := strconv.ParseUint(seconds, 10, 16)
	allowance.Increment = time.Duration(added) * time.Second
	if err != nil || allowance.Increment > maxIncrement {
		return Allowance{}, &AllowanceError{Text: seconds, Increment: true}
	}
	return allowance, nil
}

// String is the reverse of ParseAllowance.
func (a Allowance) String() string {
	return fmt.Sprintf("%g+%.0f", math.Round(a.Base.Minutes()*100)/100, a.Increment.Seconds())
}

// LowTime is the time left at which a player should be warned.
func (a Allowance) LowTime() time.Duration {
	return min(max(a.Base/10, 10*time.Second), time.Minute, a.Base/2)
}
