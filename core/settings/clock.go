package settings

import "rookery/core/clock"

// Clock is the time control last chosen, each side's as in "5+3". The zero Clock is none.
type Clock struct {
	White string `json:"white"`
	Black string `json:"black"`
}

// ClockOf returns the setting for a time control.
func ClockOf(control clock.Control) Clock {
	if !control.Timed() {
		return Clock{}
	}
	return Clock{White: control[0].String(), Black: control[1].String()}
}

// Control returns the time control. One that cannot be read is none.
func (c Clock) Control() clock.Control {
	white, badWhite := clock.ParseAllowance(c.White)
	black, badBlack := clock.ParseAllowance(c.Black)
	if badWhite != nil || badBlack != nil {
		return clock.Control{}
	}
	return clock.Control{white, black}
}
