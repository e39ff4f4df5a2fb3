package clock

import "time"

// LowTime is the time left at which a player should be warned.
func (a Allowance) LowTime() time.Duration {
	return min(max(a.Base/10, 10*time.Second), time.Minute, a.Base/2)
}
